#include "core/worlds/seams.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/objects/copying.h"
#include "core/objects/links.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"
#include "core/objects/transforms.h"
#include "core/worlds/world_edits.h"

#include <algorithm>
#include <map>
#include <string>

namespace sightline {

namespace fs = std::filesystem;

namespace {

/// A link cannot lead from one map to another, and a door names the map of its arrival.
Status checkCanLeave(const Game& game, const Snapshot& state, const IndexedMap* home, const ObjectIds& ids)
{
    const auto leaves = [&](ObjectId id) { return std::ranges::binary_search(ids, id); };
    const auto isCut = [&](const ObjectLink& link) { return leaves(link.from) && !leaves(link.to); };
    if (!describeLinksTo(state.map, *state.project, ids).empty() ||
        std::ranges::any_of(linksAmongObjects(state.map, *state.project), isCut))
        return failure(Words::tr("Linked objects can only go over to another map together."));
    for (const Door* door : game.doorsInto(home)) {
        if (door->arrivalObject && leaves(door->arrivalObject->id))
            return failure(Words::tr("A door in {} arrives at {}, so it stays in this map.",
                                     toUtf8(door->from->file.filename()),
                                     mentionOf(door->to->outline, *door->arrivalObject)));
    }
    return {};
}

/// Each goes to the layer that is called as its own, where there is one.
Status receiveObjects(Map& map, const Project& project, const Snapshot& source, const ObjectIds& ids, Point shift)
{
    const Result<LayerId> top = ensureObjectLayer(map);
    const auto added = top.and_then([&](LayerId id) {
        return pasteObjects(map, project, {source.map, ids, source.project}, ClipSource::AnotherMap, id);
    });
    if (!added)
        return failure(added.error());
    std::map<std::string, LayerId> layers;
    map.forEachLayer([&](const Layer& layer) {
        if (layer.as<ObjectLayer>())
            layers[layer.name] = layer.id;
    });
    // The copies have their ids in the order of the originals.
    const std::vector<PlacedObject> originals = placedObjects(source.map, ids);
    std::vector<Object> copies = map.findLayer(*top)->as<ObjectLayer>()->objects.take(*added);
    for (std::size_t at = 0; at < copies.size(); ++at) {
        const ObjectId id = copies[at].id;
        const LayerId layer = layers.try_emplace(source.map.findLayer(originals[at].layer)->name, *top).first->second;
        map.findLayer(layer)->as<ObjectLayer>()->objects.append(std::move(copies[at]));
        const Point wanted = boundsOfObjects(source.map, {originals[at].object->id}).value_or(Rect()).topLeft() + shift;
        moveObjects(map, {id},
                    mapVector(Projection(map.grid), wanted - boundsOfObjects(map, {id}).value_or(Rect()).topLeft()));
    }
    return {};
}

} // namespace

Result<std::vector<fs::path>> carryAcrossSeams(Transaction& edit, const Game& game)
{
    const GameIndex& index = game.index();
    Store& store = edit.store();
    const FileId own = edit.owner();
    const bool isOwnMapAlone = store.isMidGesture() && edit.changes().size() == 1 && edit.changes().front().file == own;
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
            there && there->map && (!world->world->onlyAdjacent || there->box.intersects(home.box.grown(1))) &&
            home.box.contains(from) && !home.box.contains(to))
            leaving[there].push_back(change.id);
    }

    std::vector<fs::path> receivers;
    for (const auto& entry : leaving) {
        const MapInWorld& there = *entry.first;
        const Status done =
            checkCanLeave(game, now, home.map, entry.second)
                .and_then([&] { return store.open(there.file); })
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
