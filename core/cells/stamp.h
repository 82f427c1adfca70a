#pragma once

#include "core/model/cell_set.h"
#include "core/model/map.h"

namespace sightline {

/// Tiles to paint with. They keep the cells that they were taken from, which on a staggered map tell their shape.
/// Empty cells leave the map alone, except that a stamp with no tile at all erases.
struct Stamp {
    TileGrid cells{};
    CellRect area{}; ///< Empty for no stamp.

    bool operator==(const Stamp&) const = default;
    /// The cell that lies under the pointer.
    [[nodiscard]] CellPos handle() const { return {area.x + area.width / 2, area.y + area.height / 2}; }
    [[nodiscard]] bool erases() const { return !area.isEmpty() && cells.isEmpty(); }
};

[[nodiscard]] Stamp stampOf(Gid gid);
[[nodiscard]] Stamp stampFrom(const TileGrid& cells, const CellSet& region);

enum class StampTurn { FlipHorizontally, FlipVertically, RotateRight, RotateLeft };
/// Where a turn about `pivot` takes a cell.
[[nodiscard]] CellPos turnedCell(CellPos cell, CellPos pivot, StampTurn turn, const Grid& grid);
/// Turns the stamp as it shows on screen, and each tile with it. On a hexagonal map a rotation is 60°.
[[nodiscard]] Stamp turned(const Stamp& stamp, StampTurn turn, const Grid& grid);

/// Visits each cell that holds a tile, in no useful order.
void forEachTile(const TileGrid& cells, const std::function<void(CellPos, Gid)>& visit);
/// Each gid that the cells hold, flips included, with how often.
[[nodiscard]] std::map<Gid, std::int64_t> countGids(const TileGrid& cells);

/// A number from 0 up to 1 that only its arguments decide, so that a preview shows what a click will paint.
[[nodiscard]] double chanceAt(CellPos cell, std::uint32_t seed);

/// The tile for each cell of a region.
class Pattern {
public:
    /// Erases.
    Pattern() = default;
    /// Repeats the stamp, with its top-left cell at `origin`.
    Pattern(const Stamp& stamp, CellPos origin);
    /// Draws the stamp's tiles by lot, each by how often it is there times its probability in its tileset.
    Pattern(const Stamp& stamp, const Map& map, std::uint32_t seed);

    /// Nothing leaves the cell alone.
    [[nodiscard]] std::optional<Gid> at(CellPos cell) const;

private:
    Stamp m_stamp;
    CellPos m_origin;
    std::vector<std::pair<double, Gid>> m_lots; ///< With the sum of the weights up to each.
    std::uint32_t m_seed = 0;
};

} // namespace sightline
