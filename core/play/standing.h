#pragma once

#include "core/play/stage.h"

#include <optional>

namespace sightline {

// Finding a place for the player. Each gives the top-left of its box.

/// On the floor of an entrance in a platformer, and else in its middle; or as near to that as there is room.
[[nodiscard]] std::optional<Point> standingIn(Stage& stage, const Rect& entrance);
/// Whether the player would not fall out of the map from there.
[[nodiscard]] bool hasGroundBelow(Stage& stage, Point at);
inline constexpr int ampleRoom = 100;
/// How many cells the player can walk to from there, up to `ampleRoom`. A platformer has that much everywhere.
[[nodiscard]] int roomAround(Stage& stage, Point at);
/// In the largest open part of the map: in a platformer on a floor near its left end, and else near its middle. It
/// looks at a few thousand cells at most.
[[nodiscard]] std::optional<Point> freeSpotIn(Stage& stage);

} // namespace sightline
