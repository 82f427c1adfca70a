#pragma once

#include "core/model/tile_grid.h"
#include "core/model/tileset.h"

namespace sightline::io {

/// The gids that stand for a tile. A tileset whose size is unknown, because a file is missing, is given the benefit
/// of the doubt up to the next one.
class KnownGids {
public:
    explicit KnownGids(std::span<const TilesetRef> tilesets);

    /// 0 counts as known.
    [[nodiscard]] bool contains(Gid gid) const;
    /// The first cell, in reading order, whose gid is not known.
    [[nodiscard]] std::optional<CellPos> firstStrayCell(const TileGrid& cells) const;

private:
    /// Ascending and apart; `second` is one past the last. The first starts at 0.
    std::vector<std::pair<Gid, Gid>> m_runs{{0, 1}};
};

} // namespace sightline::io
