#pragma once

#include "core/base/shared.h"
#include "core/base/units.h"
#include "sightline/ids.h"

#include <array>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace sightline {

inline constexpr int chunkSide = 32;
/// Row by row.
using Chunk = std::array<Gid, chunkSide * chunkSide>;

/// The top-left cell of the chunk that holds `cell`. Chunks are named by that cell.
[[nodiscard]] constexpr CellPos chunkCorner(CellPos cell)
{
    return {cell.x & -chunkSide, cell.y & -chunkSide};
}
[[nodiscard]] constexpr CellRect chunkArea(CellPos corner)
{
    return {corner.x, corner.y, chunkSide, chunkSide};
}
[[nodiscard]] constexpr std::size_t indexInChunk(CellPos cell)
{
    return static_cast<std::size_t>(cell.y & (chunkSide - 1)) * chunkSide +
           static_cast<std::size_t>(cell.x & (chunkSide - 1));
}

/// An endless plane of cells that is cheap to copy: copies share their chunks, in pages of 16×16, until one changes.
/// Empty chunks take no memory. Any number of threads may read copies of one grid.
class TileGrid {
public:
    /// The grid of `area`, whose cells `fill` writes row by row into the buffer that it is given. A large, well
    /// filled area keeps that buffer as its chunks, so that loading needs no second copy.
    [[nodiscard]] static TileGrid build(const CellRect& area, const std::function<void(std::span<Gid>)>& fill);

    [[nodiscard]] Gid at(CellPos cell) const;
    void set(CellPos cell, Gid gid);

    /// Copies `area` out of or into the grid, row by row; much faster than cell by cell.
    void read(const CellRect& area, std::span<Gid> cells) const;
    void write(const CellRect& area, std::span<const Gid> cells);

    /// The chunk that holds `cell`, or null if it is empty. Good until this grid next changes.
    [[nodiscard]] const Chunk* chunkAt(CellPos cell) const;
    /// Replaces the chunk that holds `cell`.
    void setChunk(CellPos cell, const Chunk& cells);
    /// Visits the chunks that hold a tile, in no useful order.
    void forEachChunk(const std::function<void(CellPos corner, const Chunk&)>& visit) const;

    [[nodiscard]] bool isEmpty() const { return m_pages->empty(); }
    /// The smallest rectangle round all tiles.
    [[nodiscard]] CellRect bounds() const;
    /// The corners of the chunks whose cells differ, in reading order. What is shared costs nothing.
    [[nodiscard]] std::vector<CellPos> changedChunks(const TileGrid& other) const;

    [[nodiscard]] bool sharesWith(const TileGrid& other) const { return m_pages.sharesWith(other.m_pages); }
    bool operator==(const TileGrid& other) const;

private:
    static constexpr int chunksAcross = 16;
    static constexpr int pageSide = chunksAcross * chunkSide;
    using Page = std::array<std::shared_ptr<Chunk>, chunksAcross * chunksAcross>;

    static constexpr CellPos pageCorner(CellPos cell) { return {cell.x & -pageSide, cell.y & -pageSide}; }
    static std::size_t slotOf(CellPos cell);
    static CellPos cornerOf(CellPos page, std::size_t slot);
    void store(CellPos cell, std::shared_ptr<Chunk> chunk);
    Chunk& ownChunk(CellPos cell);
    /// Stops, and returns false, when `visit` does.
    bool forEachDifference(const TileGrid& other, const std::function<bool(CellPos corner)>& visit) const;

    Shared<std::map<CellPos, Shared<Page>>> m_pages;
};

} // namespace sightline
