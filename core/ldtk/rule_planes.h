#pragma once

#include "core/ldtk/rule_matches.h"
#include "core/ldtk/tile_catalog.h"

// LDtk's rules stack their tiles, and a live layer has one tile in a cell. So the rules of a layer are dealt out to
// planes, each of which becomes a layer, such that two rules which put a tile in the same cell are in different ones.
namespace sightline::ldtk {

struct RulePlane {
    double alpha = 1;
    /// Empty in a plane for rules that no rule map can say, whose tiles stay as they are.
    std::vector<automap::GridRule> rules{};
};

struct RulePlanes {
    std::vector<RulePlane> planes{};                     ///< Top first.
    std::map<std::pair<int, int>, std::size_t> places{}; ///< The plane for a rule's uid and a tile's flips.
};

/// The groups that apply to that layer of that level, in their order.
[[nodiscard]] std::vector<const RuleGroup*> groupsInForce(const Source& source, const Level& level,
                                                          const LevelLayer& layer);

/// `layer` has a tileset. The report gets each rule, and why it is not live if it is not.
[[nodiscard]] RulePlanes dealRules(const Source& source, const LevelLayer& layer,
                                   const std::vector<const RuleGroup*>& groups, const TileCatalog& catalog,
                                   Report& report);

} // namespace sightline::ldtk
