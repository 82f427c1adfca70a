#include "core/diff/matching.h"
#include "core/model/references.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"

#include <set>

namespace sightline {
namespace {

template <typename Id>
Id mapped(const std::unordered_map<Id, Id>& ids, Id id)
{
    const auto found = ids.find(id);
    return found == ids.end() ? id : found->second;
}

/// Edits just the objects that are `wanted`, so that the others stay shared.
void editObjectsIf(Map& map, const std::function<bool(const Object&)>& wanted,
                   const std::function<void(Object&)>& change)
{
    ObjectIds ids;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (wanted(object))
            ids.push_back(object.id);
    });
    std::ranges::sort(ids);
    map.editObjects(ids, change);
}

void adoptTilesetSource(TilesetRef& reference, const TilesetRef& loaded)
{
    reference.origin = loaded.origin;
    if (!reference.file.isEmpty() || reference.tileset.sharesWith(loaded.tileset))
        return;
    for (Tile& tile : reference.tileset.edit().tiles) {
        if (const Tile* old = loaded.tileset->findTile(tile.id))
            tile.origin = old->origin;
    }
}

} // namespace

void renumber(Map& map, const IdMatch& ids, const Project& project)
{
    const auto stays = [](const auto& entry) { return entry.first == entry.second; };
    if (std::ranges::all_of(ids.layers, stays) && std::ranges::all_of(ids.objects, stays))
        return;
    // No link can mean an id that only memory has.
    std::unordered_set<ObjectId> madeUp;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.storedId)
            madeUp.insert(object.id);
    });
    const auto target = [&](ObjectId id) { return madeUp.contains(id) ? id : mapped(ids.objects, id); };
    const auto follow = [&](SharedProperties& properties) { changeLinks(properties, project, target); };
    const auto mustChange = [&](const Object& object) {
        bool changes = mapped(ids.objects, object.id) != object.id;
        forEachLink(object.properties, project,
                    [&](const std::string&, ObjectId id) { changes = changes || target(id) != id; });
        return changes;
    };
    follow(map.properties);
    map.editEachLayer([&](Layer& layer) {
        layer.id = mapped(ids.layers, layer.id);
        follow(layer.properties);
    });
    editObjectsIf(map, mustChange, [&](Object& object) {
        object.id = mapped(ids.objects, object.id);
        follow(object.properties);
    });
}

void adoptSource(Map& map, const Map& loaded)
{
    map.source = loaded.source;
    const auto tilesets = diffing::matchTilesets(map.tilesets, loaded.tilesets);
    for (std::size_t index = 0; index < tilesets.size(); ++index) {
        if (const auto other = tilesets[index])
            adoptTilesetSource(map.tilesets[index], loaded.tilesets[*other]);
    }
    std::unordered_map<LayerId, Origin> layers;
    loaded.forEachLayer([&](const Layer& layer) { layers.emplace(layer.id, layer.origin); });
    map.editEachLayer([&](Layer& layer) { layer.origin = layers.try_emplace(layer.id, layer.origin).first->second; });

    std::unordered_map<ObjectId, Origin> objects;
    loaded.forEachObject([&](const Layer&, const Object& object) { objects.emplace(object.id, object.origin); });
    editObjectsIf(
        map,
        [&](const Object& object) {
            const auto old = objects.find(object.id);
            return old != objects.end() &&
                   (old->second.source != object.origin.source || old->second.node != object.origin.node);
        },
        [&](Object& object) { object.origin = objects.at(object.id); });
}

namespace diffing {

std::unordered_set<ObjectId> linkTargets(const Properties& properties, const Project& project)
{
    std::unordered_set<ObjectId> targets;
    forEachLink(properties, project, [&](const std::string&, ObjectId id) { targets.insert(id); });
    return targets;
}

std::unordered_set<ObjectId> linkTargets(const Map& map, const Project& project)
{
    std::unordered_set<ObjectId> targets = linkTargets(map.properties, project);
    map.forEachLayer([&](const Layer& layer) { targets.merge(linkTargets(layer.properties, project)); });
    map.forEachObject(
        [&](const Layer&, const Object& object) { targets.merge(linkTargets(object.properties, project)); });
    return targets;
}

std::unordered_set<ObjectId> newLinkTargets(const Map& before, const Map& after, const Project& project)
{
    // A layer counts as its id negated, and the map as 0.
    const auto linksOf = [&](const Map& map) {
        std::set<std::tuple<int, std::string, ObjectId>> links;
        const auto add = [&](int owner, const Properties& properties) {
            forEachLink(properties, project,
                        [&](const std::string& name, ObjectId target) { links.emplace(owner, name, target); });
        };
        add(0, map.properties);
        map.forEachLayer([&](const Layer& layer) { add(-number(layer.id), layer.properties); });
        map.forEachObject([&](const Layer&, const Object& object) { add(number(object.id), object.properties); });
        return links;
    };
    const auto old = linksOf(before);
    std::unordered_set<ObjectId> targets;
    for (const auto& link : linksOf(after)) {
        if (!old.contains(link))
            targets.insert(std::get<ObjectId>(link));
    }
    return targets;
}

void moveGids(Map& map, std::span<const Gid> firstGids)
{
    if (std::ranges::equal(map.tilesets, firstGids, {}, &TilesetRef::firstGid))
        return;
    const auto moved = [&](Gid gid) {
        const auto tile = tileOf(map, gid);
        if (!tile)
            return gid;
        const Gid first = firstGids[static_cast<std::size_t>(tile->owner - map.tilesets.data())];
        return std::min(first + static_cast<Gid>(tile->id), ~flipBits);
    };
    changeReferences(map, {}, {.gid = moved});
    for (std::size_t index = 0; index < firstGids.size(); ++index)
        map.tilesets[index].firstGid = firstGids[index];
}

} // namespace diffing
} // namespace sightline
