#pragma once

#include "core/check/checks.h"
#include "core/doors/walls.h"

#include <string>
#include <string_view>
#include <vector>

namespace sightline {

inline constexpr std::string_view brokenDoorRule = "broken-door";

/// What is wrong with the door's map or arrival, as `doors` prints it. Empty if neither is missing.
[[nodiscard]] std::string faultOf(const Game& game, const Door& door);

/// A missing map or arrival is an error, and an arrival outside the map or in a wall a warning. Without `walls`, those
/// are not looked for.
[[nodiscard]] std::vector<Finding> doorFindings(const Game& game, const IndexedMap& map, WallFinder* walls);

/// A rule in words, such as `"level" names the map, and "to" the object that one arrives at`.
[[nodiscard]] std::string describe(const DoorRule& rule);

/// Writes the guessed rules into the game's settings file.
[[nodiscard]] Status confirmGuesses(const Game& game);

} // namespace sightline
