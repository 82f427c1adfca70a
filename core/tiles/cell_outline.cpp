#include "core/tiles/cell_outline.h"

#include "core/base/bit_runs.h"
#include "core/geometry/polygon.h"

namespace sightline {
namespace {

constexpr std::size_t mostOutlineEdges = 20'000;
constexpr std::int64_t mostStaggeredCells = 30'000;

using CellEdges = std::vector<std::pair<Point, Point>>;

/// Of a grid that is not staggered.
Point gridCorner(const Projection& projection, CellPos cell)
{
    const Point step = projection.cellCenter({1, 1}) - projection.cellCenter({});
    return projection.cellCenter(cell) - step * 0.5;
}

std::optional<CellEdges> straightEdges(const CellSet& cells, const Projection& projection)
{
    CellEdges edges;
    for (const auto& chunk : cells.chunks()) {
        const CellPos corner = chunk.first;
        const CellSet::Mask& mask = chunk.second;
        const auto beside = [&](int x, int y) -> const CellSet::Mask& {
            static constexpr CellSet::Mask blank{};
            const auto found = cells.chunks().find(corner + CellPos{x * chunkSide, y * chunkSide});
            return found == cells.chunks().end() ? blank : found->second;
        };
        const auto addEdge = [&](CellPos from, CellPos to) {
            edges.emplace_back(gridCorner(projection, corner + from), gridCorner(projection, corner + to));
        };
        const CellSet::Mask& left = beside(-1, 0);
        const CellSet::Mask& right = beside(1, 0);
        std::array<std::uint32_t, chunkSide + 1> rowsWithEdge{};
        for (std::size_t row = 0; row < mask.size(); ++row) {
            const int y = static_cast<int>(row);
            const std::uint32_t above = row > 0 ? mask[row - 1] : beside(0, -1).back();
            const std::uint32_t below = row + 1 < mask.size() ? mask[row + 1] : beside(0, 1).front();
            forEachBitRun(mask[row] & ~above, [&](int start, int end) { addEdge({start, y}, {end, y}); });
            forEachBitRun(mask[row] & ~below, [&](int start, int end) { addEdge({start, y + 1}, {end, y + 1}); });
            forEachBitRun(mask[row], [&](int start, int end) {
                if (start > 0 || left[row] >> (chunkSide - 1) == 0)
                    rowsWithEdge[static_cast<std::size_t>(start)] |= 1U << row;
                if (end < chunkSide || (right[row] & 1) == 0)
                    rowsWithEdge[static_cast<std::size_t>(end)] |= 1U << row;
            });
        }
        for (int x = 0; x <= chunkSide; ++x) {
            forEachBitRun(rowsWithEdge[static_cast<std::size_t>(x)], [&](int start, int end) {
                addEdge({x, start}, {x, end});
            });
        }
        if (edges.size() > mostOutlineEdges)
            return std::nullopt;
    }
    return edges;
}

std::optional<CellEdges> staggeredEdges(const CellSet& cells, const Projection& projection)
{
    if (cells.count() > mostStaggeredCells)
        return std::nullopt;
    CellEdges edges;
    cells.forEach([&](CellPos cell) {
        const std::vector<Point> outline = projection.cellOutline(cell);
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Point from = outline[index];
            const Point to = outline[(index + 1) % outline.size()];
            if (!cells.contains(projection.cellAt(from + to - projection.cellCenter(cell))))
                edges.emplace_back(from, to);
        }
    });
    return edges;
}

void addCellBox(const CellOutliner& outliner, const CellRect& cells, Overlay::Role role)
{
    Overlay::Path& path = outliner.overlay.paths.emplace_back(
        Overlay::Path{.points = cornersOfCells(outliner.projection, cells), .role = role});
    for (Point& point : path.points)
        point = point + outliner.offset;
}

} // namespace

std::vector<Point> cornersOfCells(const Projection& projection, const CellRect& cells)
{
    if (projection.isStaggered()) {
        const auto box = cornersOf(projection.boundsOf(cells));
        return {box.begin(), box.end()};
    }
    return {gridCorner(projection, {cells.x, cells.y}), gridCorner(projection, {cells.right(), cells.y}),
            gridCorner(projection, {cells.right(), cells.bottom()}), gridCorner(projection, {cells.x, cells.bottom()})};
}

void CellOutliner::add(const CellSet& cells, Overlay::Role role) const
{
    const CellSet shown = cells.intersected(visible);
    const auto edges = projection.isStaggered() ? staggeredEdges(shown, projection) : straightEdges(shown, projection);
    if (!edges)
        return addCellBox(*this, shown.bounds(), role);
    for (const auto& [from, to] : *edges)
        overlay.paths.push_back({.points = {from + offset, to + offset}, .closed = false, .role = role});
}

void CellOutliner::add(const CellRect& cells, Overlay::Role role) const
{
    const CellRect shown = cells.intersected(visible);
    if (projection.isStaggered() && shown.count() <= mostStaggeredCells)
        add(CellSet(shown), role);
    else if (!shown.isEmpty())
        addCellBox(*this, shown, role);
}

} // namespace sightline
