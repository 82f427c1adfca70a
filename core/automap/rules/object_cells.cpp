#include "core/automap/rules/object_cells.h"

#include "core/geometry/projection.h"
#include "core/model/resolve.h"

namespace sightline::automap {

Point cornerOfCell(const Grid& grid, CellPos cell)
{
    if (const Projection projection(grid); projection.isStaggered())
        return projection.cellBox(cell).topLeft();
    const int across = grid.orientation == Orientation::Isometric ? grid.tileSize.height : grid.tileSize.width;
    return {1.0 * cell.x * across, 1.0 * cell.y * grid.tileSize.height};
}

CellRect cellsUnder(const Grid& grid, const Object& object)
{
    const Size size = object.shape == Shape::Polygon || object.shape == Shape::Polyline ? Size{} : object.size;
    const Point corner = object.position - Point{0, isTileObject(object) ? size.height : 0};
    // Two cells on from the origin, a staggered grid is pushed as it is there.
    const Point pitch = (cornerOfCell(grid, {2, 2}) - cornerOfCell(grid, {})) * 0.5;
    const CellPos first{floorToInt(corner.x / pitch.x), floorToInt(corner.y / pitch.y)};
    const CellPos end{-floorToInt(-(corner.x + size.width) / pitch.x),
                      -floorToInt(-(corner.y + size.height) / pitch.y)};
    return {first.x, first.y, std::max(1, end.x - first.x), std::max(1, end.y - first.y)};
}

} // namespace sightline::automap
