#pragma once

#include "core/ldtk/value_roles.h"

namespace sightline::ldtk {

/// Whether the IntGrids show that the game is a platformer: they have ladders or one-way platforms, or entities stand
/// on their solids. False says only that they do not show it.
[[nodiscard]] bool isSeenFromTheSide(const Source& source, const ValueRoles& roles);

} // namespace sightline::ldtk
