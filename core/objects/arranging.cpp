#include "core/objects/arranging.h"

#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"

#include <numeric>

namespace sightline {
namespace {

/// What an object covers along one axis of the scene.
struct Stretch {
    double start = 0;
    double length = 0;

    [[nodiscard]] double at(double share) const { return start + length * share; }
};

Stretch stretchAlong(const Rect& bounds, Axis axis)
{
    return axis == Axis::Horizontal ? Stretch{bounds.x, bounds.width} : Stretch{bounds.y, bounds.height};
}

std::vector<Stretch> stretchesOf(const Map& map, const ObjectIds& ids, Axis axis)
{
    const Projection projection(map.grid);
    std::vector<Stretch> stretches;
    for (const PlacedObject& placed : placedObjects(map, ids))
        stretches.push_back(
            stretchAlong(objectBounds(map, projection, *placed.object).translated(placed.offset), axis));
    return stretches;
}

/// `distances` follows the objects' file order.
void slideEach(Map& map, const ObjectIds& ids, Axis axis, const std::vector<double>& distances)
{
    const Point unit = mapVector(Projection(map.grid), axis == Axis::Horizontal ? Point{1, 0} : Point{0, 1});
    auto distance = distances.begin();
    map.editObjects(ids, [&](Object& object) {
        const Point by = tidy(unit * *distance++);
        const Point to = tidy(object.position + by);
        object.position = {by.x == 0 ? object.position.x : to.x, by.y == 0 ? object.position.y : to.y};
    });
}

/// Where the chosen objects go, as an index among the others.
std::size_t restackedIndex(const Map& map, const ObjectList& objects, const ObjectIds& ids, Restack how)
{
    const Projection projection(map.grid);
    std::vector<const Object*> others;
    std::optional<Rect> covered;
    std::size_t belowFirst = 0;
    std::size_t belowLast = 0;
    for (const Object& object : objects) {
        if (!std::ranges::binary_search(ids, object.id)) {
            others.push_back(&object);
            continue;
        }
        const Rect bounds = objectBounds(map, projection, object);
        belowFirst = covered ? belowFirst : others.size();
        belowLast = others.size();
        covered = covered ? covered->united(bounds) : bounds;
    }
    if (how == Restack::ToTop || how == Restack::ToBottom || !covered)
        return how == Restack::ToTop ? others.size() : 0;
    const auto overlaps = [&](std::size_t index) {
        return objectBounds(map, projection, *others[index]).intersects(*covered);
    };
    if (how == Restack::Raise) {
        for (std::size_t index = belowLast; index < others.size(); ++index) {
            if (overlaps(index))
                return index + 1;
        }
        return std::min(belowLast + 1, others.size());
    }
    for (std::size_t index = belowFirst; index-- > 0;) {
        if (overlaps(index))
            return index;
    }
    return belowFirst == 0 ? 0 : belowFirst - 1;
}

ObjectList withInserted(ObjectList list, std::size_t index, std::vector<Object> objects)
{
    // One insertion costs a look at every page, so for many it is quicker to append them and all that follows.
    constexpr std::size_t few = 256;
    if (objects.size() > few) {
        ObjectIds following;
        for (std::size_t at = index; at < list.size(); ++at)
            following.push_back(list[at].id);
        std::ranges::sort(following);
        std::ranges::move(list.take(following), std::back_inserter(objects));
    }
    for (Object& object : objects)
        list.insert(index++, std::move(object));
    return list;
}

} // namespace

void alignObjects(Map& map, const ObjectIds& ids, Axis axis, double share)
{
    const double line = stretchAlong(boundsOfObjects(map, ids).value_or(Rect{}), axis).at(share);
    std::vector<double> distances;
    for (const Stretch& stretch : stretchesOf(map, ids, axis))
        distances.push_back(line - stretch.at(share));
    slideEach(map, ids, axis, distances);
}

void distributeObjects(Map& map, const ObjectIds& ids, Axis axis)
{
    const std::vector<Stretch> stretches = stretchesOf(map, ids, axis);
    if (stretches.size() < 3)
        return;
    std::vector<std::size_t> order(stretches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return stretches[index].at(0.5); });
    double next = stretches[order.front()].start;
    double room = stretches[order.back()].at(1) - next;
    for (const Stretch& stretch : stretches)
        room -= stretch.length;
    std::vector<double> distances(stretches.size());
    for (const std::size_t index : order) {
        distances[index] = next - stretches[index].start;
        next += stretches[index].length + room / static_cast<double>(stretches.size() - 1);
    }
    slideEach(map, ids, axis, distances);
}

void restackObjects(Map& map, const ObjectIds& ids, Restack how)
{
    map.editEachLayer([&](Layer& layer) {
        auto* content = layer.as<ObjectLayer>();
        if (!content)
            return;
        ObjectList rest = content->objects;
        std::vector<Object> chosen = rest.take(ids);
        if (chosen.empty())
            return;
        const std::size_t index = restackedIndex(map, content->objects, ids, how);
        content->objects = withInserted(std::move(rest), index, std::move(chosen));
    });
}

Status moveObjectsToLayer(Map& map, const ObjectIds& ids, LayerId target)
{
    const auto destination = placedLayer(map, target);
    if (!destination || !destination->layer->as<ObjectLayer>())
        return failure(Words::tr("Objects can only move to an object layer."));
    const Map before = map;
    const Projection projection(map.grid);
    std::vector<PlacedObject> moving = placedObjects(before, ids);
    std::erase_if(moving, [target](const PlacedObject& placed) { return placed.layer == target; });
    ObjectIds leaving;
    for (const PlacedObject& placed : moving)
        leaving.push_back(placed.object->id);
    std::ranges::sort(leaving);
    removeObjects(map, leaving);
    ObjectList& objects = map.findLayer(target)->as<ObjectLayer>()->objects;
    for (const PlacedObject& placed : moving) {
        Object object = *placed.object;
        object.position = object.position + mapVector(projection, placed.offset - destination->offset);
        objects.append(std::move(object));
    }
    return {};
}

} // namespace sightline
