#include "core/objects/polygon_points.h"

#include "core/base/words.h"
#include "core/objects/object_frame.h"

namespace sightline {
namespace {

ObjectIds ownersOf(const PointRefs& points)
{
    ObjectIds owners;
    for (const PointRef& point : points) {
        if (owners.empty() || owners.back() != point.object)
            owners.push_back(point.object);
    }
    return owners;
}

} // namespace

void movePoints(Map& map, const PointRefs& points, Point by)
{
    if (by == Point{})
        return;
    map.editObjects(ownersOf(points), [&](Object& object) {
        const ObjectFrame frame = frameOf(map, object);
        const Point local = frame.toLocal(frame.origin + by);
        for (std::size_t index = 0; index < object.points.size(); ++index) {
            if (std::ranges::binary_search(points, PointRef{object.id, index}))
                object.points.edit()[index] = tidy(object.points[index] + local);
        }
    });
}

void insertPoint(Map& map, PointRef place, Point local)
{
    map.editObjects({place.object}, [&](Object& object) {
        const auto index = static_cast<std::ptrdiff_t>(std::min(place.index, object.points.size()));
        std::vector<Point>& points = object.points.edit();
        points.insert(points.begin() + index, tidy(local));
    });
}

Status removePoints(Map& map, const PointRefs& points)
{
    Status done;
    map.editObjects(ownersOf(points), [&](Object& object) {
        std::vector<Point> kept;
        for (std::size_t index = 0; index < object.points.size(); ++index) {
            if (!std::ranges::binary_search(points, PointRef{object.id, index}))
                kept.push_back(object.points[index]);
        }
        if (kept.size() < 2)
            done =
                failure(Words::tr("A line needs two points. To delete the whole object, press Esc and then Delete."));
        else if (kept.size() == 2)
            object.shape = Shape::Polyline;
        object.points = std::move(kept);
    });
    return done;
}

void toggleClosed(Map& map, const ObjectIds& ids)
{
    map.editObjects(ids, [](Object& object) {
        if (object.shape == Shape::Polygon)
            object.shape = Shape::Polyline;
        else if (object.shape == Shape::Polyline && object.points.size() >= 3)
            object.shape = Shape::Polygon;
    });
}

} // namespace sightline
