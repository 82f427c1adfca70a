#pragma once

#include "core/proof/causes/obstacles.h"

namespace sightline {

using ReachedPlaces = std::span<const std::shared_ptr<const Places>>;

/// The last part of the way to the state that comes nearest to `place`.
[[nodiscard]] std::vector<Point> nearestAttempt(ReachedPlaces reached, const Rect& place, double tile);

/// How the best jump fails to get the player's box to overlap `wanted`: a `Gap` or a `Height`, or else `Unclear`. For
/// a ledge, `wanted` is its surface, and the feet must get above that.
[[nodiscard]] Obstacle measureJump(ReachedPlaces reached, const Rect& wanted, bool isLedge, double tile);

} // namespace sightline
