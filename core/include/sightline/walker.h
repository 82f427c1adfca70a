#pragma once

#include "sightline/problem.h"
#include "sightline/units.h"

#include <memory>
#include <optional>
#include <vector>

namespace sightline {

class Level;
class Simulation;

/// The keys that are held during one step.
struct Keys {
    bool left : 1 = false;
    bool right : 1 = false;
    bool up : 1 = false;
    bool down : 1 = false;
    bool jump : 1 = false;

    bool operator==(const Keys&) const = default;
    /// -1, 0 or 1.
    [[nodiscard]] int across() const { return int{right} - int{left}; }
    [[nodiscard]] int along() const { return int{down} - int{up}; }
};

/// Moves the player by the rules that the editor plays with and proves routes by: the level's solids, and the movement
/// of its `sightline.json`. It walks in the level as that was at the start, and does not change it.
class Walker {
public:
    /// Starts where the player is, or with its middle at `from`, in scene pixels. Fails if there is neither.
    [[nodiscard]] static Result<Walker> start(const Level& level, std::optional<Point> from = {});
    Walker(Walker&&) noexcept;
    Walker& operator=(Walker&&) noexcept;
    ~Walker();

    /// One of `stepsPerSecond`. A player that falls out of the map starts again.
    void step(Keys keys);
    /// The player's drawn bounds, in scene pixels.
    [[nodiscard]] Rect bounds() const;
    /// The objects that the player has touched, each once, in that order.
    [[nodiscard]] const std::vector<ObjectId>& touched() const;

private:
    explicit Walker(std::unique_ptr<Simulation> game);

    std::unique_ptr<Simulation> m_game;
};

} // namespace sightline
