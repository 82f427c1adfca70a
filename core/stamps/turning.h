#pragma once

#include "core/stamps/cutout.h"

namespace sightline {

/// Turns the tiles of all layers together, and each object stays on its tiles. A rectangle stays upright wherever the
/// grid allows, since many games ignore an object's rotation. A picture turns as the tiles do, but is not laid on its
/// side on an isometric map; a text only moves.
[[nodiscard]] Cutout turned(const Cutout& cutout, StampTurn turn);

} // namespace sightline
