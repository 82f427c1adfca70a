#pragma once

#include "core/automap/run/run.h"
#include "core/model/live_layer.h"

namespace sightline::automap {

/// What lies round a map: the rules, and the maps beyond its edges.
struct Surroundings {
    RuleLibrary& library;
    std::filesystem::path file{}; ///< The map's.
    std::function<std::vector<Neighbour>()> neighbours{};
};

/// All that it takes to make one live layer. Any thread may use it.
struct LivePlan {
    LayerId layer = LayerId::None;
    RuleSet rules{};
    RunOptions options{};
    std::string output{};               ///< What the rules call the layer.
    std::vector<std::string> sources{}; ///< The map's layers that it is made from.
    /// How many cells away a source's cell can make a difference. Nothing if there is no bound, as when a rule reads
    /// what it has just written.
    std::optional<int> reach{};
    bool crossesSeams = false;
};

/// Fails if the rules cannot be read, write nothing for the layer, or read no layer that the map has.
[[nodiscard]] Result<LivePlan> planLiveLayer(const Map& map, LayerId layer, const Surroundings& round);

/// Where the rules may put tiles.
[[nodiscard]] CellSet regionOfSources(const Map& map, const LivePlan& plan);

/// The tile layers that the rules read without making them first.
[[nodiscard]] std::vector<std::string> sourcesOf(const RuleSet& rules);

} // namespace sightline::automap
