#pragma once

#include "core/setup/evidence.h"

namespace sightline {

/// A layer for collision often has several kinds of tile. This adds to `solid` which of them are slopes, which are
/// one-way platforms, and which only say that a cell is free.
void learnFromCollisionTiles(SolidSettings& solid, const MapGroup& group, MovementModel model,
                             const OpacityReader& opacity);
/// Whether the layer is there to collide, and is not art that happens to be solid.
[[nodiscard]] bool isForCollision(const Layer& layer);

} // namespace sightline
