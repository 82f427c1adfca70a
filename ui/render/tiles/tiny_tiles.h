#pragma once

#include "ui/render/pixels/draw_surface.h"
#include "ui/render/tiles/tile_table.h"

#include <cstring>

namespace sightline::ui {

/// Where a row or column of orthogonal cells starts on a surface, and its bit of a `TileTable` variant.
struct Lane {
    int start = 0;
    unsigned variant = 0;
};

/// Draws rows of cells that are at most `side` pixels wide and high. A blit for each would spend its time on branches;
/// this gathers a row's tiles into a strip, empty cells like any others, and blends the strip at once.
template <int side>
class TinyTiles {
public:
    TinyTiles(TileTable& table, std::span<const Lane> columns)
        : m_table(table), m_columns(columns), m_width(columns.back().start - columns.front().start + side),
          m_strip(static_cast<std::size_t>(m_width) * side), m_slots(slotCount)
    {}

    /// `row.start` is its bottom edge. Draws nothing, and returns false, if a tile does not just fill its cell.
    bool draw(DrawSurface& surface, std::span<const Gid> gids, Lane row)
    {
        if (std::ranges::all_of(gids, [](Gid gid) { return gid == 0; }))
            return true;
        Slot* const known = m_slots.data();
        const Lane* column = m_columns.data();
        const int left = column->start;
        const std::ptrdiff_t stride = m_width;
        Pixel* const strip = m_strip.data();
        for (const Gid gid : gids) {
            const unsigned variant = column->variant | row.variant;
            Slot& slot = known[(gid + (gid >> 28) * 131 + variant * 521) % slotCount];
            if ((slot.gid != gid || slot.variant != variant) && !load(slot, gid, variant)) [[unlikely]]
                return false;
            // What a narrower cell has too much is covered by the next.
            Pixel* const corner = strip + (column++->start - left);
#pragma GCC unroll 4
            for (std::ptrdiff_t y = 0; y < side; ++y)
                std::memcpy(corner + y * stride, slot.pixels.data() + y * side, side * sizeof(Pixel));
        }
        const int height = sizeOf(row.variant).height;
        surface.blit({.source = {strip, m_width, height, m_width}}, left, row.start - height);
        surface.flush();
        return true;
    }

private:
    static constexpr unsigned slotCount = 2048;
    struct Slot {
        Gid gid = 0;
        unsigned variant = 0;
        std::array<Pixel, std::size_t{side} * side> pixels{};
    };

    [[nodiscard]] PixelSize sizeOf(unsigned variant) const
    {
        return {m_table.cellSize().width + (variant & TileTable::wider ? 1 : 0),
                m_table.cellSize().height + (variant & TileTable::taller ? 1 : 0)};
    }

    [[gnu::noinline]] bool load(Slot& slot, Gid gid, unsigned variant)
    {
        const StyledTile& tile = m_table.at(gid, variant);
        const ConstPixels& source = tile.blit.source;
        const bool fills = PixelSize{source.width, source.height} == sizeOf(variant) && tile.blit.x == 0 &&
                           tile.blit.y == -source.height;
        if (!tile.blitted || (source.first && !fills))
            return false;
        slot = {gid, variant};
        for (int y = 0; y < source.height; ++y)
            std::copy_n(source.row(y), source.width, slot.pixels.data() + y * side);
        return true;
    }

    TileTable& m_table;
    std::span<const Lane> m_columns;
    int m_width;
    std::vector<Pixel> m_strip;
    std::vector<Slot> m_slots; ///< The tiles met so far, by a hash of the gid; at first each holds the empty cell.
};

} // namespace sightline::ui
