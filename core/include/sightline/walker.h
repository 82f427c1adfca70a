#pragma once

#include "sightline/problem.h"
#include "sightline/units.h"

#include <memory>
#include <optional>
#include <vector>

namespace sightline {

class Level;

/// The keys that are held during one step.
struct Keys {
    bool left : 1 = false;
    bool right : 1 = false;
    bool up : 1 = false;
    bool down : 1 = false;
    bool jump : 1 = false;
    bool dash : 1 = false;   ///< With `left` or `right`, where the game has a dash.
    bool strike : 1 = false; ///< While it is held, breakable blocks give way.

    bool operator==(const Keys&) const = default;
    /// -1, 0 or 1.
    [[nodiscard]] int across() const { return int{right} - int{left}; }
    [[nodiscard]] int along() const { return int{down} - int{up}; }
};

/// Moves the player by the rules that the editor plays with and proves routes by: the level's solids, and the movement
/// of its `sightline.json`. It walks in the level as that was at the start or the last `update`, and does not change
/// it.
class Walker {
public:
    /// Starts where the player is, or with its middle at `from`, in scene pixels. Fails if there is neither.
    [[nodiscard]] static Result<Walker> start(const Level& level, std::optional<Point> from = {});
    Walker(Walker&&) noexcept;
    Walker& operator=(Walker&&) noexcept;
    ~Walker();

    /// One of `stepsPerSecond`. A player that dies or falls out of the map starts again.
    void step(Keys keys);
    /// Goes on among the level's solids as they are now, as after a door was removed. It looks at every object, so call
    /// it after such an edit and not on each step.
    [[nodiscard]] Status update(const Level& level);
    /// Puts the player to rest with the top-left of `bounds` there, or as near as there is room.
    [[nodiscard]] Status moveTo(Point topLeft);

    /// The player's drawn bounds, in scene pixels.
    [[nodiscard]] Rect bounds() const;
    /// Whether the player of a platformer stands on something.
    [[nodiscard]] bool isOnGround() const;
    /// How often the player has fallen out of the map.
    [[nodiscard]] int falls() const;
    /// How often it has died: by those falls, and by the hazards that `sightline.json` states.
    [[nodiscard]] int deaths() const;
    /// The objects that the player overlaps now, apart from solids and camera zones.
    [[nodiscard]] const ObjectIds& touching() const;
    /// All that it has touched since the start, each once, in that order.
    [[nodiscard]] const std::vector<ObjectId>& touched() const;

private:
    struct State;
    explicit Walker(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace sightline
