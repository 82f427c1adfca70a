#include "core/objects/object_frame.h"

#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "core/model/resolve.h"

namespace sightline {

Point ObjectFrame::toLocal(Point scene) const
{
    const Point from = scene - origin;
    const double area = xAxis.x * yAxis.y - xAxis.y * yAxis.x;
    if (area == 0)
        return {};
    return {(from.x * yAxis.y - from.y * yAxis.x) / area, (from.y * xAxis.x - from.x * xAxis.y) / area};
}

ObjectFrame frameOf(const Map& map, const Object& object, Point offset)
{
    const Projection projection(map.grid);
    // Pictures and text stand upright on every map; shapes lie on its ground.
    const bool upright = isTileObject(object) || object.shape == Shape::Text;
    const auto axis = [&](Point unit) {
        return rotatedAbout(upright ? unit : sceneVector(projection, unit), {}, object.rotation);
    };
    ObjectFrame frame{projection.toScene(object.position), axis({1, 0}), axis({0, 1})};
    if (isTileObject(object)) {
        std::vector<Point> corners = objectOutline(map, projection, object);
        for (Point& corner : corners)
            corner = tidy(frame.toLocal(corner));
        frame.box = boxAround(corners);
    } else if (hasPoints(object)) {
        frame.box = object.points.empty() ? Rect{} : boxAround(object.points);
    } else if (object.shape != Shape::Point) {
        frame.box = Rect::spanning({}, {object.size.width, object.size.height});
    }
    frame.origin = frame.origin + offset;
    return frame;
}

Point mapVector(const Projection& projection, Point scene)
{
    return projection.toMapPixel(scene) - projection.toMapPixel({});
}

Point sceneVector(const Projection& projection, Point mapPixels)
{
    return projection.toScene(mapPixels) - projection.toScene({});
}

double tidy(double value)
{
    // Adding 0 turns -0 into 0.
    return std::abs(value) < 1e12 ? std::round(value * 1000) / 1000 + 0.0 : value;
}

std::vector<PlacedObject> placedObjects(const Map& map, const ObjectIds& ids)
{
    std::vector<PlacedObject> found;
    found.reserve(ids.size());
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (const auto* content = placed.layer->as<ObjectLayer>()) {
            content->objects.forEach(ids, [&](const Object& object) {
                found.push_back({&object, placed.layer->id, placed.offset});
            });
        }
    }
    return found;
}

std::optional<Rect> boundsOfObjects(const Map& map, const ObjectIds& ids)
{
    const Projection projection(map.grid);
    std::optional<Rect> all;
    for (const PlacedObject& placed : placedObjects(map, ids)) {
        const Rect bounds = objectBounds(map, projection, *placed.object).translated(placed.offset);
        all = all ? all->united(bounds) : bounds;
    }
    return all;
}

} // namespace sightline
