#pragma once

#include "core/diff/change.h"

#include <unordered_set>

// Comparing and merging the order of layers, objects or tilesets, as lists of ids other than 0.
namespace sightline::diffing {

using IdList = std::vector<int>;

/// The fewest ids that must have been moved, of those that both lists have, to turn one order into the other.
[[nodiscard]] std::unordered_set<int> movedIds(const IdList& before, const IdList& after);
/// Those that were moved in whichever fewest moves did it. Of two neighbours that swapped, neither was for sure.
[[nodiscard]] std::unordered_set<int> surelyMovedIds(const IdList& before, const IdList& after);

/// The `members` in an order that has both sides' moves and additions; where both added, ours come first. If no order
/// has all the moves, `settle` says whose it is to have.
[[nodiscard]] IdList mergeOrder(const IdList& base, const IdList& ours, const IdList& theirs, const IdList& members,
                                const std::function<Side()>& settle);

/// For each lost id of `before`, the new id that stands in its place in `after`, if there is one.
[[nodiscard]] std::unordered_map<int, int> successors(const IdList& before, const IdList& after,
                                                      const std::function<bool(int)>& isLost,
                                                      const std::function<bool(int)>& isNew);

} // namespace sightline::diffing
