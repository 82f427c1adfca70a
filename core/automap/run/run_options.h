#pragma once

#include "core/model/cell_set.h"
#include "core/model/map.h"

#include <set>

namespace sightline::automap {

/// Another map of the target's world, whose cells line up with the target's.
struct Neighbour {
    std::filesystem::path file{};
    Shared<Map> map{};
    CellPos origin{}; ///< Where its cell 0,0 lies, in the target's cells.
};

/// The map's property that seeds all lots, unless a run is given a seed.
inline constexpr std::string_view seedProperty = "automapSeed";

[[nodiscard]] inline std::uint32_t seedOf(const Map& map)
{
    return static_cast<std::uint32_t>(propertyOr(map.properties, seedProperty, std::int64_t{0}));
}

struct RunOptions {
    /// With the rule and the cell, it decides all that is drawn by lot. So a cell's choice is the same in every run.
    std::uint32_t seed = 0;
    /// Asked at most once, and only if rules look across the map's edge. It may be empty.
    std::function<std::vector<Neighbour>()> neighbours{};
    /// All rule maps see the neighbours, and not just those that ask to.
    bool acrossSeams = false;

    /// The rules' names for what live layers hold. A plain run neither changes nor adds those layers.
    std::set<std::string> liveOutputs{};

    // The rest is for making live layers. Its names are those that the rules use.
    std::map<std::string, std::string> readInstead{}; ///< The map's layer that stands for one.
    std::set<std::string> startBlank{};
    /// The run only fills in its area, in copies of the layers: locks do not count, and the area does not grow. On an
    /// infinite map a rule must see a tile, since it would otherwise have no end.
    bool isLive = false;
};

} // namespace sightline::automap
