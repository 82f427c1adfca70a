#include "core/worlds/world_edits.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/objects/copying.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"
#include "core/objects/transforms.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <string>

namespace sightline {

namespace fs = std::filesystem;

namespace {

Status checkListed(const World& world, std::span<const fs::path> maps)
{
    for (const fs::path& map : maps) {
        if (!world.find(map))
            return failure(Words::tr("A pattern of the world places {} by its name; rename it to move it.",
                                     toUtf8(map.filename())));
    }
    return {};
}

/// The shift that lines up an end of one stretch with an end of another, if one is less than `best`.
void lineUp(double& best, std::array<double, 2> moving, std::array<double, 2> other)
{
    for (const double from : moving) {
        for (const double to : other)
            best = std::abs(to - from) < std::abs(best) ? to - from : best;
    }
}

/// Each goes to the layer that is called as its own, where there is one.
Status receiveObjects(Map& map, const Project& project, const Snapshot& source, const ObjectIds& ids, Point shift)
{
    std::map<std::string, ObjectIds> byLayer;
    for (const ObjectId id : ids)
        byLayer[source.map.layerOf(id)->name].push_back(id);
    for (const auto& [name, own] : byLayer) {
        Result<LayerId> layer = LayerId::None;
        map.forEachLayer([&, &wanted = name](const Layer& each) {
            layer = each.as<ObjectLayer>() && each.name == wanted ? each.id : *layer;
        });
        if (*layer == LayerId::None)
            layer = ensureObjectLayer(map);
        const auto added = layer.and_then([&, &moved = own](LayerId id) {
            return pasteObjects(map, project, {source.map, moved, source.project}, ClipSource::AnotherMap, id);
        });
        if (!added)
            return failure(added.error());
        const Point wanted = boundsOfObjects(source.map, own).value_or(Rect()).topLeft() + shift;
        moveObjects(map, *added,
                    mapVector(Projection(map.grid), wanted - boundsOfObjects(map, *added).value_or(Rect()).topLeft()));
    }
    return {};
}

} // namespace

std::vector<MapInWorld> placeWorld(const GameIndex& index, const IndexedWorld& world)
{
    std::vector<MapInWorld> placed;
    std::set<std::string> seen;
    for (const WorldMap& each : world.maps) {
        if (!seen.insert(each.file.native()).second)
            continue;
        const IndexedMap* map = index.find(each.file);
        const Point origin{1.0 * each.place.x, 1.0 * each.place.y};
        const Size stated = each.place.size().isEmpty() ? Size{256, 256} : each.place.size().toSize();
        placed.push_back(
            {each.file, map, origin,
             (map && !map->failure ? map->bounds : Rect{0, 0, stated.width, stated.height}).translated(origin)});
    }
    return placed;
}

const MapInWorld* mapInWorldAt(std::span<const MapInWorld> maps, Point plane)
{
    const auto found =
        std::find_if(maps.rbegin(), maps.rend(), [&](const MapInWorld& map) { return map.box.contains(plane); });
    return found == maps.rend() ? nullptr : &*found;
}

Point snappedMove(const Rect& moving, Point by, std::span<const Rect> others, double reach, PixelSize cell)
{
    const Rect moved = moving.translated(by);
    Point best{reach, reach};
    for (const Rect& other : others) {
        if (!other.grown(reach).intersects(moved))
            continue;
        lineUp(best.x, {moved.x, moved.right()}, {other.x, other.right()});
        lineUp(best.y, {moved.y, moved.bottom()}, {other.y, other.bottom()});
    }
    return {best.x != reach ? std::round(by.x + best.x) : std::round(by.x / cell.width) * cell.width,
            best.y != reach ? std::round(by.y + best.y) : std::round(by.y / cell.height) * cell.height};
}

Point wayOutOf(const Rect& moving, const Rect& other)
{
    const std::array<Point, 4> ways{{{other.right() - moving.x, 0},
                                     {other.x - moving.right(), 0},
                                     {0, other.bottom() - moving.y},
                                     {0, other.y - moving.bottom()}}};
    return moving.intersects(other) ? *std::ranges::min_element(ways, {}, length) : Point();
}

Status moveInWorld(World& world, std::span<const fs::path> maps, Point by)
{
    return checkListed(world, maps).map([&] {
        for (const fs::path& map : maps) {
            PixelRect& place = world.find(map)->place;
            place.x = floorToInt(place.x + std::round(by.x));
            place.y = floorToInt(place.y + std::round(by.y));
        }
    });
}

Status removeFromWorld(World& world, std::span<const fs::path> maps)
{
    return checkListed(world, maps).map([&] {
        std::erase_if(world.entries,
                      [&](const WorldEntry& entry) { return std::ranges::count(maps, entry.file.path()) > 0; });
    });
}

Status addToWorld(World& world, const fs::path& file, const fs::path& map, Point corner, const Rect& bounds)
{
    if (world.find(map) || (map.parent_path() == file.parent_path() && placeByPattern(world, toUtf8(map.filename()))))
        return failure(Words::tr("{} is in the world already.", toUtf8(map.filename())));
    world.entries.push_back({FileRef::to(map, file.parent_path()),
                             {floorToInt(corner.x - bounds.x), floorToInt(corner.y - bounds.y),
                              floorToInt(bounds.width), floorToInt(bounds.height)}});
    return {};
}

Result<std::vector<fs::path>> carryAcrossSeams(Transaction& edit, const GameIndex& index)
{
    Store& store = edit.store();
    const FileId own = edit.owner();
    const bool isOwnMapAlone = edit.changes().size() == 1 && edit.changes().front().file == own;
    const IndexedWorld* world = isOwnMapAlone ? index.worldOf(store.files()[own].path) : nullptr;
    if (!world)
        return {};
    const Snapshot now = store.snapshot(own);
    const Map before = *std::get<Shared<Map>>(edit.changes().front().before);
    const ChangeSet changes = compare(before, now.map);
    if (changes.objects.empty() || changes.mapSettings || changes.layerTree || !changes.layers.empty() ||
        !changes.cells.empty())
        return {};

    const std::vector<MapInWorld> maps = placeWorld(index, *world);
    const MapInWorld& home = *std::ranges::find(maps, store.files()[own].path, &MapInWorld::file);
    const Projection projection(now.map.grid);
    std::map<const MapInWorld*, ObjectIds> leaving;
    for (const ChangeSet::ObjectChange& change : changes.objects) {
        if (!change.before || !change.after || change.before->size != change.after->size)
            continue;
        const Point offset = placedLayer(now.map, change.layerAfter).value_or(PlacedLayer()).offset + home.origin;
        const Point from = objectBounds(before, projection, *change.before).center() + offset;
        const Point to = objectBounds(now.map, projection, *change.after).center() + offset;
        if (const MapInWorld* there = mapInWorldAt(maps, to);
            there && there->map && home.box.contains(from) && !home.box.contains(to))
            leaving[there].push_back(change.id);
    }

    std::vector<fs::path> receivers;
    for (const auto& entry : leaving) {
        const MapInWorld& there = *entry.first;
        const Status done =
            store.open(there.file)
                .and_then([&](FileId id) {
                    return edit.edit(id, [&](Snapshot& state) {
                        return receiveObjects(state.map, *state.project, now, entry.second, home.origin - there.origin);
                    });
                })
                .and_then([&] {
                    return edit.editMap(own, [&](Map& map) {
                        removeObjects(map, entry.second);
                        return Status();
                    });
                });
        if (!done)
            return failure(done.error());
        receivers.push_back(there.file);
    }
    return receivers;
}

} // namespace sightline
