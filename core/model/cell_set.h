#pragma once

#include "core/model/tile_grid.h"

#include <bit>

namespace sightline {

/// Any cells of an endless plane, at a bit for each, in the chunks of a `TileGrid`.
class CellSet {
public:
    /// A word for each row of a chunk; the lowest bit is the leftmost cell.
    using Mask = std::array<std::uint32_t, chunkSide>;

    CellSet() = default;
    explicit CellSet(const CellRect& area) { add(area); }
    /// Of cells in any order.
    [[nodiscard]] static CellSet of(std::span<const CellPos> cells);
    /// The cells in which the two grids differ. What they share costs nothing.
    [[nodiscard]] static CellSet differing(const TileGrid& a, const TileGrid& b);

    [[nodiscard]] bool isEmpty() const { return m_chunks.empty(); }
    [[nodiscard]] bool contains(CellPos cell) const;
    [[nodiscard]] bool meets(const CellRect& area) const;
    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] CellRect bounds() const;
    /// By their corners. None is blank.
    [[nodiscard]] const std::map<CellPos, Mask>& chunks() const { return m_chunks; }

    void add(CellPos cell) { m_chunks[chunkCorner(cell)][rowOf(cell)] |= bitOf(cell); }
    void add(const CellRect& area);
    void add(CellPos corner, const Mask& mask);
    void add(const CellSet& other);
    void remove(const CellSet& other);
    [[nodiscard]] CellSet intersected(const CellSet& other) const;
    [[nodiscard]] CellSet intersected(const CellRect& area) const;

    template <typename Visit>
    static void forEachIn(CellPos corner, const Mask& mask, Visit visit)
    {
        for (int row = 0; row < chunkSide; ++row) {
            for (std::uint32_t bits = mask[static_cast<std::size_t>(row)]; bits != 0; bits &= bits - 1)
                visit(corner + CellPos{std::countr_zero(bits), row});
        }
    }
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (const auto& chunk : m_chunks)
            forEachIn(chunk.first, chunk.second, visit);
    }

    /// The part of `area` in the chunk at `corner`.
    [[nodiscard]] static Mask maskOf(CellPos corner, const CellRect& area);
    [[nodiscard]] static std::size_t rowOf(CellPos cell) { return static_cast<std::size_t>(cell.y & (chunkSide - 1)); }
    [[nodiscard]] static std::uint32_t bitOf(CellPos cell) { return 1U << (cell.x & (chunkSide - 1)); }

    bool operator==(const CellSet&) const = default;

private:
    std::map<CellPos, Mask> m_chunks;
};

[[nodiscard]] constexpr CellRect movedRect(const CellRect& area, CellPos by)
{
    return {area.x + by.x, area.y + by.y, area.width, area.height};
}

[[nodiscard]] constexpr CellRect grownRect(const CellRect& area, int by)
{
    return area.isEmpty() ? area : CellRect{area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

/// The cell of `area` that `cell` is a copy of, if the plane is tiled with copies of `area`.
[[nodiscard]] constexpr CellPos wrappedInto(const CellRect& area, CellPos cell)
{
    if (area.isEmpty())
        return cell;
    return {cell.x - floorDiv(cell.x - area.x, area.width) * area.width,
            cell.y - floorDiv(cell.y - area.y, area.height) * area.height};
}

/// Visits the corner of each chunk that `area` meets.
void forEachChunkCorner(const CellRect& area, const std::function<void(CellPos)>& visit);

} // namespace sightline
