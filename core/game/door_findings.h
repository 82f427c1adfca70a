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
/// are not looked for, and neither are near names.
[[nodiscard]] std::vector<Finding> doorFindings(const Game& game, const IndexedMap& map, WallFinder* walls);

} // namespace sightline
