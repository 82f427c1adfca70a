#pragma once

#include "core/play/tools/solid_corrections.h"

namespace sightline {

// What a click of the tool that marks rules does to the settings.

enum class Marking { Hazard, Goal, Key, Lock, Spring, Platform, Water, Breakable, Teleport, Passable };
inline constexpr int markingCount = 10;

/// What a click marks besides the thing under the pointer.
enum class Breadth { Name, Kind, Layer };

/// Such as `Moving platform`.
[[nodiscard]] std::string titleOf(Marking marking);

/// The selector that `marking` goes into. Of several rows it is the last, and the first row is added if need be.
/// `tile` is the height of a cell, for a new spring.
[[nodiscard]] Selector& selectorFor(GameRules& rules, Marking marking, double tile);

/// Marks `pointed` and its like, or takes the mark off again. `rules` has the guesses that are
/// in force. Says what it does.
std::string switchMarking(GameRules& rules, Marking marking, const Map& map, const PointedSolid& pointed,
                          Breadth breadth, bool isDoor = false);

/// A property that the rule's keys and locks in this map all have, and in which some of them agree. Empty if there
/// is none.
[[nodiscard]] std::string likelyMatch(const LockRule& rule, const Map& map);

} // namespace sightline
