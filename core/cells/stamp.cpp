#include "core/cells/stamp.h"

#include "core/geometry/lattice.h"
#include "core/model/resolve.h"

namespace sightline {
namespace {

bool isRotation(StampTurn turn)
{
    return turn == StampTurn::RotateRight || turn == StampTurn::RotateLeft;
}

Gid turnedSquareTile(Gid gid, StampTurn turn)
{
    if (!isRotation(turn))
        return gid ^ (turn == StampTurn::FlipHorizontally ? flipHorizontal : flipVertical);
    // A quarter turn is a swap of the axes and then a flip. The swap trades the flips that were there.
    const bool lopsided = ((gid & flipHorizontal) != 0) != ((gid & flipVertical) != 0);
    return gid ^ (lopsided ? flipHorizontal | flipVertical : 0) ^ flipDiagonal ^
           (turn == StampTurn::RotateRight ? flipHorizontal : flipVertical);
}

/// A hexagonal tile is flipped first, and then rotated by 60° and 120° as its bits say. Both flips make 180°.
Gid turnedHexTile(Gid gid, StampTurn turn)
{
    int sixths = (gid & flipDiagonal ? 1 : 0) + (gid & rotateHex120 ? 2 : 0);
    gid &= ~(flipDiagonal | rotateHex120);
    if (isRotation(turn)) {
        sixths += turn == StampTurn::RotateRight ? 1 : 5;
    } else {
        gid = turnedSquareTile(gid, turn);
        sixths = 6 - sixths;
    }
    return (gid ^ (sixths % 6 >= 3 ? flipHorizontal | flipVertical : 0)) |
           std::array{Gid{0}, flipDiagonal, rotateHex120}[static_cast<std::size_t>(sixths % 3)];
}

/// About the lattice's origin.
CellPos turnedPlace(CellPos at, StampTurn turn, const Grid& grid)
{
    const bool diamonds = runsDiagonally(grid);
    if (turn == StampTurn::FlipHorizontally)
        return diamonds ? CellPos{at.y, at.x} : CellPos{-at.x, at.y};
    if (turn == StampTurn::FlipVertically)
        return diamonds ? CellPos{-at.y, -at.x} : CellPos{at.x, -at.y};
    const bool right = turn == StampTurn::RotateRight;
    if (grid.orientation != Orientation::Hexagonal)
        return right ? CellPos{-at.y, at.x} : CellPos{at.y, -at.x};
    if (grid.staggerAxis == StaggerAxis::X)
        return right ? CellPos{at.x - at.y, at.x} : CellPos{at.y, at.y - at.x};
    return right ? CellPos{-at.y, at.x + at.y} : CellPos{at.x + at.y, -at.x};
}

CellPos turnedInLattice(CellPos cell, CellPos pivot, StampTurn turn, const Grid& grid, const Lattice& lattice)
{
    const CellPos center = lattice.fromCell(pivot);
    return lattice.toCell(center + turnedPlace(lattice.fromCell(cell) - center, turn, grid));
}

} // namespace

Stamp stampOf(Gid gid)
{
    Stamp stamp{.area = {0, 0, 1, 1}};
    stamp.cells.set({}, gid);
    return stamp;
}

Stamp stampFrom(const TileGrid& cells, const CellSet& region)
{
    Stamp stamp{.area = region.bounds()};
    for (const auto& [corner, mask] : region.chunks()) {
        const Chunk* source = cells.chunkAt(corner);
        if (!source)
            continue;
        Chunk taken{};
        CellSet::forEachIn(corner, mask,
                           [&](CellPos cell) { taken[indexInChunk(cell)] = (*source)[indexInChunk(cell)]; });
        stamp.cells.setChunk(corner, taken);
    }
    return stamp;
}

CellPos turnedCell(CellPos cell, CellPos pivot, StampTurn turn, const Grid& grid)
{
    return turnedInLattice(cell, pivot, turn, grid, Lattice(grid));
}

Stamp turned(const Stamp& stamp, StampTurn turn, const Grid& grid)
{
    if (stamp.cells.isEmpty())
        return stamp;
    const Lattice lattice(grid);
    const auto turnedTile = grid.orientation == Orientation::Hexagonal ? turnedHexTile : turnedSquareTile;
    Stamp result;
    forEachTile(stamp.cells, [&](CellPos cell, Gid gid) {
        result.cells.set(turnedInLattice(cell, stamp.handle(), turn, grid, lattice), turnedTile(gid, turn));
    });
    result.area = result.cells.bounds();
    return result;
}

void forEachTile(const TileGrid& cells, const std::function<void(CellPos, Gid)>& visit)
{
    cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
        int index = 0;
        for (const Gid gid : chunk) {
            if (gid != 0)
                visit(corner + CellPos{index % chunkSide, index / chunkSide}, gid);
            ++index;
        }
    });
}

std::map<Gid, std::int64_t> countGids(const TileGrid& cells)
{
    std::map<Gid, std::int64_t> counts;
    forEachTile(cells, [&](CellPos, Gid gid) { ++counts[gid]; });
    return counts;
}

double chanceAt(CellPos cell, std::uint32_t seed)
{
    // SplitMix64's mixing. A standard engine would have to be seeded again for each of a million cells.
    std::uint64_t bits =
        (std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y)) +
        (std::uint64_t{seed} + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

Pattern::Pattern(const Stamp& stamp, CellPos origin) : m_stamp(stamp), m_origin(origin)
{
    if (stamp.area.count() == 1)
        m_lots = {{1, stamp.cells.at(stamp.handle())}};
}

Pattern::Pattern(const Stamp& stamp, const Map& map, std::uint32_t seed) : m_seed(seed)
{
    const auto counts = countGids(stamp.cells);
    // Tiles that were all given no chance were still picked by the user, and so share it evenly.
    for (const bool weighted : {true, false}) {
        double sum = 0;
        for (const auto& [gid, count] : counts) {
            const auto tile = weighted ? tileOf(map, gid) : std::nullopt;
            const double weight = static_cast<double>(count) * (tile && tile->entry() ? tile->entry()->probability : 1);
            if (weight > 0)
                m_lots.emplace_back(sum += weight, gid);
        }
        if (!m_lots.empty())
            return;
    }
}

std::optional<Gid> Pattern::at(CellPos cell) const
{
    if (m_lots.size() == 1)
        return m_lots[0].second;
    if (!m_lots.empty()) {
        const std::pair drawn(chanceAt(cell, m_seed) * m_lots.back().first, ~Gid{0});
        return std::upper_bound(m_lots.begin(), m_lots.end() - 1, drawn)->second;
    }
    if (m_stamp.cells.isEmpty())
        return 0;
    const CellRect& area = m_stamp.area;
    const Gid gid = m_stamp.cells.at(wrappedInto(area, cell - m_origin + CellPos{area.x, area.y}));
    return gid == 0 ? std::nullopt : std::optional(gid);
}

} // namespace sightline
