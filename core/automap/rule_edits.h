#pragma once

#include "core/automap/authoring/grid_rules.h"
#include "core/automap/automapper.h"

// Giving a layer rules, and changing them.
namespace sightline::automap {

/// The live layer that goes with `layer`: itself, else one that is made from it, else the map's top one, else none.
[[nodiscard]] LayerId liveLayerFor(const Map& map, LayerId layer);

/// Fails, with the reason, if the layer's rules are not what the rule editor can show.
[[nodiscard]] Result<GridRules> gridRulesOf(const Map& map, LayerId layer, RuleLibrary& library);

/// Changes the rule map of a live layer, and makes the layers of that map again.
[[nodiscard]] Status editGridRules(Automapper& automapper, Transaction& edit, FileId map, LayerId layer,
                                   const std::function<void(GridRules&)>& change);

/// A name that no file has, beside the map, for new rules of that layer.
[[nodiscard]] std::filesystem::path freeRulesFile(const std::filesystem::path& map, const std::string& layer);
/// Refuses to replace a file.
[[nodiscard]] Status createRulesFile(const GridRules& rules, const std::filesystem::path& file);

struct LiveRequest {
    /// Either is added if the map lacks it.
    std::string source{};
    std::string target{};
    std::filesystem::path rules{};
    /// The tiles that it has stay until the source changes near them. Otherwise the rules make all of it at once.
    bool keepsItsTiles = true;
};

/// Refuses names that would not tell the two layers apart.
[[nodiscard]] Status checkLayerNames(const Map& map, const std::string& source, const std::string& target);
/// Gives the live layer.
[[nodiscard]] Result<LayerId> makeLayerLive(Map& map, const LiveRequest& request, const Surroundings& round);

/// Tells which maps have a live layer that one of the rule maps has a part in. It serves for outlines too.
[[nodiscard]] std::function<bool(const Map&)> isStyledBy(const std::set<std::filesystem::path>& ruleMaps);

} // namespace sightline::automap
