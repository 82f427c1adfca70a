#pragma once

#include "core/io/write/drafter.h"

#include <set>

namespace sightline::io {

/// A tile layer, with the map that says how it is stored.
struct CellsInMap {
    const TileLayer& layer;
    const MapSettings& map;
};

/// The corners of the blocks of that size that hold a tile. Throws `Unwritable` if they have too many cells together.
[[nodiscard]] std::set<CellPos> filledBlocks(const TileGrid& cells, PixelSize size);

/// Adds the size and the cells of a layer that is written anew.
void addCells(Drafter& drafter, Draft& draft, CellsInMap cells);

/// Adds to the two drafts of the loaded layer `node` what turns its cells from `old` to `now`. Chunks and, in plain
/// text, cells that did not change keep their bytes.
void addCellChanges(Drafter& drafter, Node node, CellsInMap old, CellsInMap now, Draft& before, Draft& after);

} // namespace sightline::io
