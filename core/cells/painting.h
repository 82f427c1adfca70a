#pragma once

#include "core/cells/regions.h"
#include "core/cells/stamp.h"
#include "core/model/references.h"

// Changing the cells of tile layers.
namespace sightline {

/// The cells that painting may change.
struct Stencil {
    CellRect area{};
    const CellSet* selection = nullptr; ///< If set, a cell must be in this too.

    [[nodiscard]] bool allows(CellPos cell) const
    {
        return area.contains(cell) && (!selection || selection->contains(cell));
    }
    [[nodiscard]] CellSet cut(const CellSet& region) const;
};

/// Refuses a tile layer whose stored cells could not all be read.
[[nodiscard]] Status checkUndamaged(const Layer& layer);
/// The same for every layer, before a change of all.
[[nodiscard]] Status checkUndamaged(const Map& map);
/// The cells that the limit on a map counts: those that finite layers declare, and those that infinite ones store.
[[nodiscard]] std::int64_t countedCells(const Grid& grid, const Layer& layer);
/// Refuses a map that holds more cells than could be read back.
[[nodiscard]] Status checkCellLimit(const Map& map);

/// Runs `change` on the cells of a tile layer. It must stay inside the layer's `paintableArea`.
[[nodiscard]] Status editCells(Map& map, LayerId id, const std::function<void(TileGrid&)>& change);

void fillCells(TileGrid& cells, const CellSet& region, const Pattern& pattern);
/// Puts the stamp's handle at `at`. Returns how many of its tiles the stencil let through.
std::int64_t placeStamp(TileGrid& cells, const Stamp& stamp, CellPos at, const Lattice& lattice,
                        const Stencil& stencil);
/// The region once its cell `from` has moved to `to`.
[[nodiscard]] CellSet carriedRegion(const CellSet& region, CellPos from, CellPos to, const Lattice& lattice);

/// Puts `to` wherever a layer that is not locked shows `from`, in cells and tile objects; flips stay. Gives how often.
[[nodiscard]] Result<std::int64_t> replaceTile(Map& map, Gid from, Gid to);

} // namespace sightline
