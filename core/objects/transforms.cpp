#include "core/objects/transforms.h"

#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"

namespace sightline {
namespace {

/// Gives `change` each object with the offset of its layer.
void editWithOffsets(Map& map, const ObjectIds& ids, const std::function<void(Object&, Point)>& change)
{
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (auto* content = map.findLayer(placed.layer->id)->as<ObjectLayer>())
            content->objects.edit(ids, [&](Object& object) { change(object, placed.offset); });
    }
}

/// Far finer than `tidy`: a move must keep the fraction that a position has.
double movedCoordinate(double value, double by)
{
    const double sum = value + by;
    return by == 0 || std::abs(sum) > 1e6 ? sum : std::round(sum * 1e9) / 1e9 + 0.0;
}

void shiftObject(Object& object, Point by)
{
    object.position = {movedCoordinate(object.position.x, by.x), movedCoordinate(object.position.y, by.y)};
}

void stretchObject(Object& object, const Rect& box, Point factor)
{
    object.points.update([&](std::vector<Point>& points) {
        for (Point& point : points)
            point = tidy({point.x * factor.x, point.y * factor.y});
    });
    if (!hasPoints(object) && object.shape != Shape::Point)
        object.size = {tidy(box.width), tidy(box.height)};
}

double withinHalfTurn(double degrees)
{
    const double angle = tidy(std::remainder(degrees, 360));
    return angle == -180 ? 180 : angle;
}

} // namespace

void moveObjects(Map& map, const ObjectIds& ids, Point by)
{
    if (by != Point{})
        map.editObjects(ids, [by](Object& object) { shiftObject(object, by); });
}

void rotateObjects(Map& map, const ObjectIds& ids, Point center, double degrees)
{
    if (degrees == 0)
        return;
    const Projection projection(map.grid);
    editWithOffsets(map, ids, [&](Object& object, Point offset) {
        object.position =
            tidy(projection.toMapPixel(rotatedAbout(projection.toScene(object.position), center - offset, degrees)));
        if (object.shape != Shape::Point)
            object.rotation = withinHalfTurn(object.rotation + degrees);
    });
}

void scaleObjects(Map& map, const ObjectIds& ids, Point center, double factor)
{
    if (factor == 1)
        return;
    const Projection projection(map.grid);
    editWithOffsets(map, ids, [&](Object& object, Point offset) {
        const ObjectFrame frame = frameOf(map, object, offset);
        object.position = tidy(projection.toMapPixel(center + (frame.origin - center) * factor - offset));
        stretchObject(object, {0, 0, frame.box.width * factor, frame.box.height * factor}, {factor, factor});
    });
}

void resizeObject(Map& map, ObjectId id, const Rect& box)
{
    map.editObjects({id}, [&](Object& object) {
        const ObjectFrame frame = frameOf(map, object);
        const Rect& old = frame.box;
        if (box == old)
            return;
        const Point factor{old.width > 0 ? box.width / old.width : 1, old.height > 0 ? box.height / old.height : 1};
        const bool fromCorner = !hasPoints(object) && !isTileObject(object);
        const Point origin = fromCorner ? box.topLeft() : Point{box.x - old.x * factor.x, box.y - old.y * factor.y};
        shiftObject(object, tidy(mapVector(Projection(map.grid), frame.toScene(origin) - frame.origin)));
        stretchObject(object, box, factor);
    });
}

Status flipObjects(Map& map, const ObjectIds& ids, Axis axis)
{
    const Point center = boundsOfObjects(map, ids).value_or(Rect{}).center();
    const Projection projection(map.grid);
    const bool horizontal = axis == Axis::Horizontal;
    const auto mirrored = [horizontal](Point v) { return horizontal ? Point{-v.x, v.y} : Point{v.x, -v.y}; };
    Status done;
    editWithOffsets(map, ids, [&](Object& object, Point offset) {
        const auto middle = [&] { return objectBounds(map, projection, object).center() + offset; };
        const Point target = center + mirrored(middle() - center);
        if (isTileObject(object)) {
            const auto inherited = object.gid == 0 ? tileOf(map, object) : std::nullopt;
            const Result<Gid> gid = inherited ? adoptTile(map, *inherited) : object.gid;
            if (!gid)
                done = failure(gid.error());
            else if (*gid != 0)
                object.gid = *gid ^ (horizontal ? flipHorizontal : flipVertical);
        } else if (map.grid.orientation == Orientation::Isometric && object.shape != Shape::Text) {
            std::swap(object.size.width, object.size.height);
        }
        object.points.update([&](std::vector<Point>& points) {
            for (Point& point : points)
                point = tidy(mapVector(projection, mirrored(sceneVector(projection, point))));
        });
        object.rotation = 0 - object.rotation;
        shiftObject(object, tidy(mapVector(projection, target - middle())));
    });
    return done;
}

} // namespace sightline
