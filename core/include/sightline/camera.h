#pragma once

#include "sightline/units.h"

#include <memory>

namespace sightline {

class Level;

/// The rate at which a camera and a `Walker` expect their steps.
inline constexpr int stepsPerSecond = 60;

/// A view of size `view` as near to being centred on `target` as `bounds` allow. On an axis on which `bounds` are the
/// smaller, they are centred in the view.
[[nodiscard]] Rect frameAround(Point target, Size view, const Rect& bounds);

/// The camera that the editor previews: the model and the view of the level's `sightline.json`, and its camera zones.
/// It keeps what it needs of the level.
class FollowCamera {
public:
    /// At rest on `body`, the drawn bounds of what it follows, in scene pixels.
    FollowCamera(const Level& level, const Rect& body);
    FollowCamera(FollowCamera&&) noexcept;
    FollowCamera& operator=(FollowCamera&&) noexcept;
    ~FollowCamera();

    /// Like `jumpTo`, it passes over a body that is not finite.
    void step(const Rect& body);
    /// Cuts to `body` and rests there, as after a door or a fall.
    void jumpTo(const Rect& body);
    /// The part of the scene to show.
    [[nodiscard]] Rect frame() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sightline
