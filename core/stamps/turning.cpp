#include "core/stamps/turning.h"

#include "core/model/resolve.h"
#include "core/objects/object_frame.h"
#include "core/objects/transforms.h"

namespace sightline {
namespace {

/// What a turn of the cells about `pivot` does to map pixels.
class PlaneTurn {
public:
    PlaneTurn(const Grid& grid, CellPos pivot, StampTurn turn)
        : m_center(Projection(grid).toMapPixel(Projection(grid).cellCenter(pivot)))
    {
        const Lattice lattice(grid);
        const CellPos across = lattice.toCell(lattice.fromCell(pivot) + CellPos{1, 0});
        const CellPos down = lattice.toCell(lattice.fromCell(pivot) + CellPos{0, 1});
        m_before = {.xAxis = wayBetween(grid, pivot, across), .yAxis = wayBetween(grid, pivot, down)};
        m_after = {.xAxis = wayBetween(grid, pivot, turnedCell(across, pivot, turn, grid)),
                   .yAxis = wayBetween(grid, pivot, turnedCell(down, pivot, turn, grid))};
    }

    [[nodiscard]] Point ofVector(Point vector) const { return tidy(m_after.toScene(m_before.toLocal(vector))); }
    [[nodiscard]] Point ofPoint(Point point) const { return tidy(m_center + ofVector(point - m_center)); }
    /// Whether an upright rectangle is still one afterwards.
    [[nodiscard]] bool keepsBoxes() const
    {
        const auto isUpright = [](Point vector) { return vector.x == 0 || vector.y == 0; };
        return isUpright(ofVector({1, 0})) && isUpright(ofVector({0, 1}));
    }

private:
    Point m_center;
    ObjectFrame m_before;
    ObjectFrame m_after;
};

/// Gives a plain shape new corners or points. Returns false for one that has to be turned as a whole.
bool redrawShape(Object& object, const PlaneTurn& plane)
{
    const bool isBox = !hasPoints(object) && object.shape != Shape::Point;
    if (isTileObject(object) || object.shape == Shape::Text || object.rotation != 0 || (isBox && !plane.keepsBoxes()))
        return false;
    object.position = plane.ofPoint(object.position);
    if (isBox) {
        const Rect box = Rect::spanning({}, plane.ofVector({object.size.width, object.size.height}));
        object.position = tidy(object.position + box.topLeft());
        object.size = box.size();
    }
    object.points.update([&](std::vector<Point>& points) {
        for (Point& point : points)
            point = plane.ofVector(point);
    });
    return true;
}

void turnWholeObject(Map& map, ObjectId id, StampTurn turn, const PlaneTurn& plane)
{
    const Projection projection(map.grid);
    const auto anchor = [&] { return projection.toMapPixel(anchorOf(map, projection, *map.findObject(id))); };
    const Point target = plane.ofPoint(anchor());
    const bool isHexagonal = map.grid.orientation == Orientation::Hexagonal;
    const bool staysUpright = map.findObject(id)->shape == Shape::Text ||
                              (isTileObject(*map.findObject(id)) && runsDiagonally(map.grid) && !isHexagonal);
    if (turn == StampTurn::FlipHorizontally || turn == StampTurn::FlipVertically) {
        // It fails only if no gid is left for a template's tile, and the picture then merely moves.
        std::ignore = flipObjects(map, {id}, turn == StampTurn::FlipHorizontally ? Axis::Horizontal : Axis::Vertical);
    } else if (!staysUpright) {
        rotateObjects(map, {id}, {}, (isHexagonal ? 60 : 90) * (turn == StampTurn::RotateRight ? 1 : -1));
    }
    const Point way = target - anchor();
    map.editObjects({id}, [&](Object& object) { object.position = tidy(object.position + way); });
}

} // namespace

Cutout turned(const Cutout& cutout, StampTurn turn)
{
    if (cutout.isEmpty())
        return cutout;
    const Grid& grid = cutout.map.grid;
    const CellRect& area = cutout.area;
    Cutout result = cutout;
    result.area = {};
    for (Layer& layer : result.map.layers) {
        if (auto* tiles = layer.as<TileLayer>()) {
            tiles->cells = turned(Stamp{tiles->cells, area}, turn, grid).cells;
            result.area = result.area.united(tiles->cells.bounds());
        }
    }
    const Projection projection(grid);
    const PlaneTurn plane(grid, cutout.handle(), turn);
    ObjectIds whole;
    result.map.editObjects(cutout.objectIds(), [&](Object& object) {
        const CellPos cell =
            turnedCell(nearestCellIn(area, projection.cellAt(anchorOf(cutout.map, projection, object))),
                       cutout.handle(), turn, grid);
        result.area = result.area.united({cell.x, cell.y, 1, 1});
        if (!redrawShape(object, plane))
            whole.push_back(object.id);
    });
    for (const ObjectId id : whole)
        turnWholeObject(result.map, id, turn, plane);
    return result;
}

} // namespace sightline
