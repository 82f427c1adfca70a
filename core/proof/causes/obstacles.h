#pragma once

#include "core/proof/search/map_summary.h"

namespace sightline {

/// Something in a map that no route leads to: a target, or else the seam to a map.
struct Missed {
    Rect box{};
    std::optional<std::uint32_t> target{};
    std::filesystem::path seam{};
    bool isDeadly = false; ///< It can be touched, but only on the way to death.

    bool operator==(const Missed&) const = default;
};

/// Where progress stops.
struct Obstacle {
    enum class Kind {
        Wall,
        Narrow,
        Door,
        Lock,
        Breakable,
        Water,
        Hazard,
        Gap,
        Height,
        Buried,
        Outside,
        Deadly,
        Unclear
    };

    Kind kind = Kind::Unclear;
    Rect place{};
    bool isLedge = false; ///< The jump that fails is to a place to stand, and not to the thing itself.
    double shortfall = 0; ///< By how many pixels a jump fails, where that was measured.
    std::optional<Part> lock{};
    std::vector<Point> attempt{};      ///< The middle of the player, on the way that came nearest.
    std::vector<std::size_t> behind{}; ///< Among those that were missed.
};

/// Sorts all that was missed in one map by its cause, and keeps the answer for the next time.
class ObstacleFinder {
public:
    /// `visits` say how far the player gets, and `inventory` what it has by then. The likeliest way on comes first.
    [[nodiscard]] const std::vector<Obstacle>& find(const MapSummary& map, const std::vector<VisitPointer>& visits,
                                                    const Inventory& inventory, const std::vector<Missed>& missed,
                                                    const std::stop_token& cancel);

private:
    std::vector<VisitPointer> m_visits;
    std::vector<Missed> m_missed;
    std::vector<Obstacle> m_obstacles;
};

} // namespace sightline
