#pragma once

#include "ui/render/pixels/draw_surface.h"
#include "ui/render/tiles/tile_table.h"

#include <cstring>
#include <utility>

namespace sightline::ui {

/// Where a row or column of orthogonal cells starts on a surface, and its bit of a `TileTable` variant.
struct Lane {
    int start = 0;
    unsigned variant = 0;
};

/// Draws rows of cells that are at most `side` pixels wide and high. A blit for each would spend its time on branches;
/// this gathers a row's tiles into a strip, by groups and empty cells like any others, and blends runs of groups.
template <int side>
class TinyTiles {
public:
    /// `columns` are those of `cells`.
    TinyTiles(TileTable& table, const TileGrid& grid, const CellRect& cells, std::span<const Lane> columns)
        : m_table(table), m_grid(grid), m_cells(cells), m_columns(columns),
          m_stride(columns.back().start - columns.front().start + side),
          m_even(m_stride == side * std::ssize(columns) && table.cellSize() == PixelSize{side, side}),
          m_strip(new Pixel[static_cast<std::size_t>(m_stride) * side]), m_keys(slotCount), m_tiles(slotCount)
    {}

    /// `row.start` is the bottom edge of row `y`. Draws nothing, and returns false, if a tile does not just fill its
    /// cell.
    bool draw(DrawSurface& surface, int y, Lane row)
    {
        if (const int top = chunkCorner({0, y}).y; std::exchange(m_top, top) != top) {
            m_chunks.clear();
            for (int x = chunkCorner({m_cells.x, y}).x; x < m_cells.right(); x += chunkSide)
                m_chunks.push_back(m_grid.chunkAt({x, y}));
        }
        m_runs.clear();
        if (!(m_even && row.variant == 0 ? gather<true>(y, 0) : gather<false>(y, row.variant)))
            return false;
        const int height = sizeOf(row.variant).height;
        for (const auto& [first, last] : m_runs) {
            const int left = m_columns[first].start;
            const int width = m_columns[last].start + sizeOf(m_columns[last].variant).width - left;
            const ConstPixels run{m_strip.get() + (left - m_columns.front().start), width, height, m_stride};
            surface.blit({.source = run, .replaces = width > 256 && coverOf(run) == PixelCover::Opaque}, left,
                         row.start - height);
        }
        surface.flush();
        return true;
    }

private:
    static constexpr unsigned slotCount = 2048;
    static constexpr int groupSize = 8;
    using Tile = std::array<Pixel, std::size_t{side} * side>;

    /// If `even`, every cell is `side` pixels square.
    template <bool even>
    [[gnu::noinline]] bool gather(int y, unsigned rowVariant)
    {
        const std::uint64_t* const keys = m_keys.data();
        const Tile* const tiles = m_tiles.data();
        const std::ptrdiff_t stride = m_stride;
        const int left = m_cells.x;
        const int right = m_cells.right();
        const int firstChunk = chunkCorner({left, 0}).x;
        for (int x = left & -groupSize; x < right; x += groupSize) {
            const Chunk* chunk = m_chunks[static_cast<std::size_t>(x - firstChunk) / chunkSide];
            if (!chunk)
                continue;
            const Gid* group = chunk->data() + indexInChunk({x, y});
            __builtin_prefetch(chunk->data() + indexInChunk({x, y + 2}));
            std::array<std::uint64_t, groupSize / 2> pairs{};
            std::memcpy(pairs.data(), group, sizeof pairs);
            if ((pairs[0] | pairs[1] | pairs[2] | pairs[3]) == 0)
                continue;
            const auto first = static_cast<std::size_t>(std::max(x, left) - left);
            const auto end = static_cast<std::size_t>(std::min(x + groupSize, right) - left);
            const Gid* cell = group + std::max(left - x, 0);
            const Lane* column = &m_columns[first];
            Pixel* corner = m_strip.get() + (column->start - m_columns.front().start);
#pragma GCC unroll 8
            for (std::size_t count = end - first; count > 0; --count, ++cell, ++column) {
                const unsigned variant = even ? 0 : column->variant | rowVariant;
                const std::size_t slot = (*cell + (*cell >> 21) + variant * 521) % slotCount;
                if (keys[slot] != keyOf(*cell, variant) && !load(slot, *cell, variant)) [[unlikely]]
                    return false;
                // What a narrower cell has too much is covered by the next.
                if (!even)
                    corner = m_strip.get() + (column->start - m_columns.front().start);
#pragma GCC unroll 4
                for (std::ptrdiff_t line = 0; line < side; ++line)
                    std::memcpy(corner + line * stride, tiles[slot].data() + line * side, side * sizeof(Pixel));
                corner += side;
            }
            if (m_runs.empty() || m_runs.back().second + 1 != first)
                m_runs.emplace_back(first, 0);
            m_runs.back().second = end - 1;
        }
        return true;
    }

    static std::uint64_t keyOf(Gid gid, unsigned variant)
    {
        return std::uint64_t{variant} << 32 | gid;
    }

    [[nodiscard]] PixelSize sizeOf(unsigned variant) const
    {
        return {m_table.cellSize().width + (variant & TileTable::wider ? 1 : 0),
                m_table.cellSize().height + (variant & TileTable::taller ? 1 : 0)};
    }

    [[gnu::noinline]] bool load(std::size_t slot, Gid gid, unsigned variant)
    {
        const StyledTile& tile = m_table.at(gid, variant);
        const ConstPixels& source = tile.blit.source;
        const bool fills = PixelSize{source.width, source.height} == sizeOf(variant) && tile.blit.x == 0 &&
                           tile.blit.y == -source.height;
        if (!tile.blitted || (source.first && !fills))
            return false;
        m_keys[slot] = keyOf(gid, variant);
        m_tiles[slot] = {};
        for (int y = 0; y < source.height; ++y)
            std::copy_n(source.row(y), source.width, m_tiles[slot].data() + y * side);
        return true;
    }

    TileTable& m_table;
    const TileGrid& m_grid;
    CellRect m_cells;
    std::span<const Lane> m_columns;
    int m_stride;
    bool m_even;
    std::unique_ptr<Pixel[]> m_strip;
    std::vector<std::pair<std::size_t, std::size_t>> m_runs; ///< The first and last column of each filled part.
    std::optional<int> m_top;                                ///< Of `m_chunks`.
    std::vector<const Chunk*> m_chunks;
    /// The tiles met so far, by a hash of the gid; at first each slot holds the empty cell.
    std::vector<std::uint64_t> m_keys;
    std::vector<Tile> m_tiles;
};

} // namespace sightline::ui
