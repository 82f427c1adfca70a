#pragma once

#include "core/ldtk/rule_planes.h"

// Sharing the tiles of one of LDtk's layers out to layers that have one tile in a cell, and one opacity.
namespace sightline::ldtk {

/// One of those layers. They are ordered from the bottom up.
struct Tier {
    std::size_t plane = 0; ///< Counted from the bottom.
    int above = 0;         ///< 0 in the plane itself, and more for what did not fit in there.
    bool isLoose = false;  ///< It holds tile objects, for what is not on the map's cells.
    double alpha = 1;

    bool operator==(const Tier&) const = default;
    bool operator<(const Tier& other) const
    {
        return std::tie(plane, above, isLoose, alpha) < std::tie(other.plane, other.above, other.isLoose, other.alpha);
    }
};

struct TierTiles {
    TileGrid cells{};
    std::vector<Object> objects{};          ///< Bottom first, and without ids.
    std::optional<std::size_t> livePlane{}; ///< Its index in `RulePlanes::planes`, if rules make it.
};

/// Each tile comes to lie above all earlier ones that it overlaps, and if it can in the plane of its rule. Each plane
/// with rules is there, even if it gets no tile.
[[nodiscard]] std::map<Tier, TierTiles> stackTiles(const Source& source, const LevelLayer& layer, const Grid& grid,
                                                   const RulePlanes& rules, TileCatalog& catalog, Report& report);

} // namespace sightline::ldtk
