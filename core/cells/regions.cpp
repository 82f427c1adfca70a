#include "core/cells/regions.h"

#include "core/base/limits.h"
#include "core/base/words.h"

#include <utility>

namespace sightline {
namespace {

/// The cells of `bounds` in one chunk whose `compared` bits are those of `gid`.
CellSet::Mask matchingMask(const TileGrid& cells, CellPos corner, const CellRect& bounds, Gid gid, Gid compared)
{
    CellSet::Mask mask = CellSet::maskOf(corner, bounds);
    const Chunk* chunk = cells.chunkAt(corner);
    if (!chunk)
        return gid == 0 ? mask : CellSet::Mask{};
    const Gid* cell = chunk->data();
    for (std::uint32_t& row : mask) {
        std::uint32_t equal = 0;
        for (int column = 0; column < chunkSide; ++column)
            equal |= std::uint32_t{((*cell++ ^ gid) & compared) == 0} << column;
        row &= equal;
    }
    return mask;
}

/// The cells that a flood may still enter, worked out a chunk at a time as it gets there.
class OpenCells {
public:
    explicit OpenCells(std::function<CellSet::Mask(CellPos)> maskAt) : m_maskAt(std::move(maskAt)) {}

    /// Whether the cell was open; it no longer is.
    bool enter(CellPos cell)
    {
        moveTo(chunkCorner(cell));
        const std::uint32_t bit = m_last->open[CellSet::rowOf(cell)] & CellSet::bitOf(cell);
        m_last->open[CellSet::rowOf(cell)] ^= bit;
        m_last->entered[CellSet::rowOf(cell)] |= bit;
        return bit != 0;
    }

    /// Whether every cell of the chunk was open; if so, none is any longer.
    bool enterAll(CellPos corner)
    {
        moveTo(corner);
        if (std::ranges::any_of(m_last->open, [](std::uint32_t row) { return ~row != 0; }))
            return false;
        m_last->entered = std::exchange(m_last->open, {});
        return true;
    }

    [[nodiscard]] CellSet entered() const
    {
        CellSet cells;
        for (const auto& [corner, masks] : m_chunks)
            cells.add(corner, masks.entered);
        return cells;
    }

private:
    struct Masks {
        CellSet::Mask open{};
        CellSet::Mask entered{};
    };

    void moveTo(CellPos corner)
    {
        if (m_last && corner == m_lastCorner)
            return;
        const auto [place, isNew] = m_chunks.try_emplace(corner);
        if (isNew)
            place->second.open = m_maskAt(corner);
        m_last = &place->second;
        m_lastCorner = corner;
    }

    std::function<CellSet::Mask(CellPos)> m_maskAt;
    std::map<CellPos, Masks> m_chunks;
    Masks* m_last = nullptr;
    CellPos m_lastCorner;
};

} // namespace

Status checkCellsAtOnce(const Grid& grid, std::int64_t count)
{
    if (!grid.infinite || count <= mostCellsAtOnce)
        return {};
    return failure(Words::tr("That covers more than {} cells, the limit for one step on an infinite map; "
                             "select a smaller area first.",
                             mostCellsAtOnce));
}

CellRect paintableArea(const Grid& grid, const TileLayer& layer)
{
    constexpr int reach = limits::cellCoordinate;
    return grid.infinite ? CellRect::fromEdges(-reach, -reach, reach, reach) : layer.area;
}

CellRect fillableArea(const Map& map, const TileLayer& layer)
{
    return map.grid.infinite ? mapCells(map).united({0, 0, map.grid.width, map.grid.height}) : layer.area;
}

CellSet ellipseIn(const CellRect& box, const CellRect& clip)
{
    CellSet cells;
    const CellRect rows = box.intersected(clip);
    for (int y = rows.y; y < rows.bottom(); ++y) {
        const double rise = (2.0 * (y - box.y) + 1) / box.height - 1;
        // A little narrower than the true curve, or a circle of three cells would be a square.
        const double half = std::max(0.5, box.width / 2.0 * std::sqrt(1 - rise * rise) - 0.2);
        const int inset = floorToInt(box.width / 2.0 - half + 0.5);
        cells.add(CellRect::fromEdges(box.x + inset, y, box.right() - inset, y + 1).intersected(clip));
    }
    return cells;
}

Result<CellSet> joinedCells(const Grid& grid, const TileGrid& cells, CellPos start, const CellRect& bounds,
                            const CellSet* within)
{
    const Gid gid = cells.at(start);
    OpenCells open([&](CellPos corner) {
        CellSet::Mask mask = matchingMask(cells, corner, bounds, gid, ~Gid{0});
        if (within) {
            const auto allowed = within->chunks().find(corner);
            if (allowed == within->chunks().end())
                return CellSet::Mask{};
            std::ranges::transform(mask, allowed->second, mask.begin(), std::bit_and());
        }
        return mask;
    });
    const Lattice lattice(grid);
    // One chunk is finished before the next is begun, which keeps both the lookups and the lists short.
    std::map<CellPos, std::vector<CellPos>> waiting{{chunkCorner(start), {start}}};
    std::vector<CellPos> front;
    std::int64_t count = 0;
    while (!waiting.empty()) {
        const auto chunk = waiting.extract(waiting.begin());
        if (open.enterAll(chunk.key())) {
            // Only its rim leads anywhere new.
            CellSet::Mask rim;
            rim.fill(1U | 1U << (chunkSide - 1));
            rim.front() = rim.back() = ~0U;
            CellSet::forEachIn(chunk.key(), rim, [&](CellPos cell) { front.push_back(cell); });
            count += std::int64_t{chunkSide} * chunkSide - std::ssize(front);
        }
        for (const CellPos cell : chunk.mapped()) {
            if (open.enter(cell))
                front.push_back(cell);
        }
        for (; !front.empty(); ++count) {
            const CellPos cell = front.back();
            front.pop_back();
            for (const CellPos step : lattice.stepsFrom(cell)) {
                const CellPos next = cell + step;
                if (chunkCorner(next) != chunk.key())
                    waiting[chunkCorner(next)].push_back(next);
                else if (open.enter(next))
                    front.push_back(next);
            }
        }
        if (const Status fits = checkCellsAtOnce(grid, count); !fits)
            return failure(fits.error());
    }
    return open.entered();
}

Result<CellSet> cellsHolding(const Grid& grid, const TileGrid& cells, Gid gid, const CellRect& bounds)
{
    CellSet found;
    const auto search = [&](CellPos corner) { found.add(corner, matchingMask(cells, corner, bounds, gid, ~flipBits)); };
    if (gid != 0) {
        cells.forEachChunk([&](CellPos corner, const Chunk&) { search(corner); });
        return found;
    }
    return checkCellsAtOnce(grid, bounds.count()).map([&] {
        forEachChunkCorner(bounds, search);
        return found;
    });
}

} // namespace sightline
