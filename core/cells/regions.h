#pragma once

#include "core/base/result.h"
#include "core/geometry/lattice.h"
#include "core/model/cell_set.h"

// The cells that a fill or a selection covers.
namespace sightline {

/// The most cells that one fill or selection covers on an infinite map, where no edge stops it.
inline constexpr std::int64_t mostCellsAtOnce = std::int64_t{1} << 24;
/// Refuses a count past that, if the map is infinite.
[[nodiscard]] Status checkCellsAtOnce(const Grid& grid, std::int64_t count);

/// The cells of a layer that can hold a tile.
[[nodiscard]] CellRect paintableArea(const Grid& grid, const TileLayer& layer);
/// Where a fill stops: `paintableArea`, or on an infinite map the box round its stated size and all its tiles.
[[nodiscard]] CellRect fillableArea(const Map& map, const TileLayer& layer);

/// The part inside `clip` of the ellipse that fills `box`.
[[nodiscard]] CellSet ellipseIn(const CellRect& box, const CellRect& clip);
/// The cells of `bounds` that hold what `start` does, and are joined to it by their edges. With `within`, only the
/// cells of that set count.
[[nodiscard]] Result<CellSet> joinedCells(const Grid& grid, const TileGrid& cells, CellPos start,
                                          const CellRect& bounds, const CellSet* within = nullptr);
/// The cells of `bounds` that hold that tile, however it is flipped; for 0, the empty ones.
[[nodiscard]] Result<CellSet> cellsHolding(const Grid& grid, const TileGrid& cells, Gid gid, const CellRect& bounds);

} // namespace sightline
