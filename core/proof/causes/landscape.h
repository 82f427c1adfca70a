#pragma once

#include "core/proof/search/exploration.h"

namespace sightline {

/// Places for the player's box, half a tile or one step by cells apart, each with what is there. It knows the cheapest
/// way to each from those that were reached, for a player that could fly and dig.
class Landscape {
public:
    /// A `StrayWall` looks like ground that the player walks on, and so is likely to be a slip.
    enum class Ground : std::uint8_t { Air, Floor, Lock, Breakable, Water, Hazard, StrayWall, Wall };
    using Spot = std::size_t;

    /// Only `area` is looked at, and more coarsely if it is huge.
    Landscape(Stage& stage, const Rect& area, std::span<const std::shared_ptr<const Places>> reached);

    [[nodiscard]] static bool isOpen(Ground ground) { return ground <= Ground::Floor; }
    [[nodiscard]] static bool isWall(Ground ground) { return ground >= Ground::StrayWall; }
    [[nodiscard]] Ground groundAt(Spot spot) const { return m_grounds[spot]; }
    [[nodiscard]] float costOf(Spot spot) const { return m_costs[spot]; }
    [[nodiscard]] Rect boxAt(Spot spot) const;
    /// The open spot that the box at `at` is nearest to, if that is open.
    [[nodiscard]] std::optional<Spot> spotOf(Point at) const;
    /// The cheapest of those at which the box meets `area`. An open one comes first.
    [[nodiscard]] std::optional<Spot> cheapestIn(const Rect& area) const;
    /// From a spot that was reached.
    [[nodiscard]] std::vector<Spot> wayTo(Spot spot) const;
    /// Whether the side of a tile, or a solid that is thinner than the spots are apart, lies between two open ones.
    [[nodiscard]] bool isBarred(Spot from, Spot to) const;
    /// Whether the player has stood there or just beside it.
    [[nodiscard]] bool isTrodden(Spot spot) const;

private:
    [[nodiscard]] Ground survey(Spot spot);
    void findStrayWalls();
    void spread();

    Stage& m_stage;
    Point m_origin;
    Size m_pitch;
    std::size_t m_width = 0;
    std::size_t m_height = 0;
    std::vector<Ground> m_grounds;
    std::vector<float> m_costs;
    std::vector<std::uint32_t> m_before;
    std::vector<bool> m_isTrodden;
};

} // namespace sightline
