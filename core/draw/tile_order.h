#pragma once

#include "core/geometry/projection.h"

#include <utility>

namespace sightline {

/// Reads a band of chunks cell by cell, looking each chunk up once.
class ChunkRow {
public:
    ChunkRow(const TileGrid& grid, const CellRect& cells) : m_grid(grid), m_left(cells.x), m_right(cells.right()) {}

    /// Calls `visit(cell, gid)` for the tiles of one row, from left to right if `step` is 1 and back if it is -1.
    template <int step, typename Visit>
    void forEachTile(int y, Visit&& visit)
    {
        moveTo(y);
        for (std::size_t count = 0; count < m_chunks.size(); ++count) {
            const auto [corner, chunk] = m_chunks[step > 0 ? count : m_chunks.size() - 1 - count];
            const Gid* row = &(*chunk)[indexInChunk({0, y})];
            const int first = std::max(m_left - corner, 0);
            const int last = std::min(m_right - corner, chunkSide) - 1;
            for (int x = step > 0 ? first : last, end = (step > 0 ? last : first) + step; x != end; x += step) {
                if (row[x] != 0)
                    visit(CellPos{corner + x, y}, row[x]);
            }
        }
    }

private:
    void moveTo(int y)
    {
        const CellPos first = chunkCorner({m_left, y});
        if (std::exchange(m_top, first.y) == first.y)
            return;
        m_chunks.clear();
        for (int x = first.x; x < m_right; x += chunkSide) {
            if (const Chunk* chunk = m_grid.chunkAt({x, y}))
                m_chunks.emplace_back(x, chunk);
        }
    }

    const TileGrid& m_grid;
    int m_left;
    int m_right;
    std::optional<int> m_top;
    std::vector<std::pair<int, const Chunk*>> m_chunks;
};

/// The screen rows of an isometric map are its diagonals. Only cells whose boxes may meet `area` are looked at.
template <typename Visit>
void forEachIsometricTile(const Projection& projection, const TileGrid& grid, const CellRect& cells, const Rect& area,
                          Visit&& visit)
{
    const Rect home = projection.cellBox({});
    const auto halves = [](double distance, double side) { return std::int64_t{floorToInt(distance / side * 2)}; };
    const std::int64_t leftmost = halves(area.x - home.right(), home.width);
    const std::int64_t rightmost = halves(area.right() - home.x, home.width);
    const auto firstSum = std::max<std::int64_t>(cells.x + cells.y, halves(area.y - home.bottom(), home.height));
    const auto lastSum =
        std::min<std::int64_t>(cells.right() + cells.bottom() - 2, halves(area.bottom() - home.y, home.height));
    for (std::int64_t sum = firstSum; sum <= lastSum; ++sum) {
        const auto first = std::max<std::int64_t>({cells.x, sum - cells.bottom() + 1, (sum + leftmost) >> 1});
        const auto last = std::min<std::int64_t>({cells.right() - 1, sum - cells.y, (sum + rightmost) >> 1});
        for (std::int64_t x = first; x <= last;) {
            CellPos cell{static_cast<int>(x), static_cast<int>(sum - x)};
            const CellPos inChunk = cell - chunkCorner(cell);
            const auto run = std::min<std::int64_t>({chunkSide - inChunk.x, inChunk.y + 1, last - x + 1});
            if (const Chunk* chunk = grid.chunkAt(cell)) {
                for (std::int64_t count = 0; count < run; ++count, cell = cell + CellPos{1, -1}) {
                    if (const Gid gid = (*chunk)[indexInChunk(cell)])
                        visit(cell, gid);
                }
            }
            x += run;
        }
    }
}

/// Calls `visit(cell, gid)` for the tiles in `cells`, in the order in which they overlap. Those whose boxes lie outside
/// `area` may be left out.
template <typename Visit>
void forEachTile(const Projection& projection, RenderOrder order, const TileGrid& grid, const CellRect& cells,
                 const Rect& area, Visit&& visit)
{
    if (cells.isEmpty())
        return;
    if (projection.grid().orientation == Orientation::Isometric)
        return forEachIsometricTile(projection, grid, cells, area, visit);
    if (projection.isStaggered())
        order = RenderOrder::RightDown;
    const bool upward = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
    ChunkRow row(grid, cells);
    for (int count = 0; count < cells.height; ++count) {
        const int y = upward ? cells.bottom() - 1 - count : cells.y + count;
        if (projection.isStaggered() && projection.grid().staggerAxis == StaggerAxis::X) {
            for (const bool pushed : {false, true}) {
                row.forEachTile<1>(y, [&](CellPos cell, Gid gid) {
                    if (projection.isPushed(cell.x) == pushed)
                        visit(cell, gid);
                });
            }
        } else if (order == RenderOrder::LeftDown || order == RenderOrder::LeftUp) {
            row.forEachTile<-1>(y, visit);
        } else {
            row.forEachTile<1>(y, visit);
        }
    }
}

} // namespace sightline
