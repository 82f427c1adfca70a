#pragma once

#include "core/play/journey.h"

#include <deque>
#include <set>

namespace sightline {

enum class Control { Left, Right, Up, Down, Jump, Dash, Strike };

/// Turns a keyboard's presses and releases, or a route, into the keys of each step.
class Controls {
public:
    /// `key` tells apart two keys that do the same. A press takes over from a route.
    void press(int key, Control control);
    void release(int key) { m_held.erase(key); }
    void releaseAll() { m_held.clear(); }
    void follow(const Inputs& route) { m_route.assign(route.begin(), route.end()); }
    [[nodiscard]] bool isFollowing() const { return !m_route.empty(); }

    /// For the step that `journey` is about to take.
    [[nodiscard]] Keys next(const Journey& journey);

private:
    std::map<int, Control> m_held;
    std::set<Control> m_tapped; ///< Pressed since the last step, so that the briefest tap counts.
    std::deque<InputRun> m_route;
};

} // namespace sightline
