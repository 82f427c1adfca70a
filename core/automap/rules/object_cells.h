#pragma once

#include "core/model/map.h"

// Where objects are, counted in cells, as Automapping counts.
namespace sightline::automap {

/// The top-left of a cell, in map pixels.
[[nodiscard]] Point cornerOfCell(const Grid& grid, CellPos cell);
/// The cells that the object's unrotated box touches, and at least one. A polygon has only that of its origin.
[[nodiscard]] CellRect cellsUnder(const Grid& grid, const Object& object);

} // namespace sightline::automap
