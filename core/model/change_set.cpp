#include "core/model/change_set.h"

#include <algorithm>
#include <unordered_map>

namespace sightline {
namespace {

using ObjectChange = ChangeSet::ObjectChange;

bool sameOwnFields(const Layer& a, const Layer& b)
{
    if (static_cast<const LayerSettings&>(a) != b || a.storedId != b.storedId)
        return false;
    if (const auto* x = a.as<TileLayer>(), *y = b.as<TileLayer>(); x && y)
        return x->area == y->area && x->format == y->format && x->damaged == y->damaged;
    if (const auto* x = a.as<ObjectLayer>(), *y = b.as<ObjectLayer>(); x && y)
        return x->drawOrder == y->drawOrder && x->color == y->color;
    return a.as<GroupLayer>() || a.content == b.content;
}

const ObjectList& objectsIn(const Layer* layer)
{
    static const ObjectList none;
    const auto* content = layer ? layer->as<ObjectLayer>() : nullptr;
    return content ? content->objects : none;
}

bool isReordered(const std::vector<const Object*>& gone, const std::vector<const Object*>& come,
                 const ObjectList& before, const ObjectList& after)
{
    if (gone.empty() || come.empty() || std::ranges::equal(gone, come, {}, &Object::id, &Object::id))
        return false;
    const auto idsAlsoIn = [](const std::vector<const Object*>& objects, const std::vector<const Object*>& others) {
        ObjectIds wanted;
        for (const Object* other : others)
            wanted.push_back(other->id);
        std::ranges::sort(wanted);
        std::vector<ObjectId> ids;
        for (const Object* object : objects) {
            if (std::ranges::binary_search(wanted, object->id))
                ids.push_back(object->id);
        }
        return ids;
    };
    const auto kept = idsAlsoIn(gone, come);
    if (kept != idsAlsoIn(come, gone))
        return true;
    // An object may also have crossed a page that both lists share. Only these objects can have, so it shows in how
    // many shared objects stand before each.
    const auto sharedBefore = [&kept](const ObjectList& list, const std::vector<const Object*>& unshared) {
        std::vector<std::size_t> counts;
        std::size_t shared = 0;
        std::size_t next = 0;
        for (auto object = list.begin(); counts.size() < kept.size(); ++object) {
            if (&*object != unshared[next]) {
                ++shared;
                continue;
            }
            ++next;
            if (object->id == kept[counts.size()])
                counts.push_back(shared);
        }
        return counts;
    };
    return sharedBefore(before, gone) != sharedBefore(after, come);
}

/// Adds one-sided entries, which `pairUp` joins.
void compareObjects(const Layer* before, const Layer* after, ChangeSet& changes)
{
    const auto gone = objectsIn(before).notSharedWith(objectsIn(after));
    const auto come = objectsIn(after).notSharedWith(objectsIn(before));
    changes.bytes += std::max(gone.size(), come.size()) * sizeof(Object);
    for (const Object* object : gone)
        changes.objects.push_back({.id = object->id, .before = object, .layerBefore = before->id});
    for (const Object* object : come)
        changes.objects.push_back({.id = object->id, .after = object, .layerAfter = after->id});
    if (isReordered(gone, come, objectsIn(before), objectsIn(after)))
        changes.reordered.push_back(after->id);
}

void pairUp(std::vector<ObjectChange>& entries)
{
    std::ranges::stable_sort(entries, {}, &ObjectChange::id);
    std::vector<ObjectChange> joined;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        ObjectChange change = entries[index];
        if (index + 1 < entries.size() && entries[index + 1].id == change.id) {
            const ObjectChange& twin = entries[++index];
            const ObjectChange& old = twin.before ? twin : change;
            const ObjectChange& now = twin.after ? twin : change;
            change = {change.id, old.before, now.after, old.layerBefore, now.layerAfter};
        }
        if (!change.before || !change.after || change.layerBefore != change.layerAfter ||
            *change.before != *change.after)
            joined.push_back(change);
    }
    entries = std::move(joined);
}

void compareLayer(const Layer* before, const Layer* after, ChangeSet& changes)
{
    compareObjects(before, after, changes);
    const auto* old = before ? before->as<TileLayer>() : nullptr;
    const auto* now = after ? after->as<TileLayer>() : nullptr;
    if (before && after && !sameOwnFields(*before, *after))
        changes.layers.push_back(after->id);
    if (old && now) {
        if (auto chunks = old->cells.changedChunks(now->cells); !chunks.empty()) {
            changes.bytes += (chunks.size() + 1) * sizeof(Chunk);
            changes.cells.push_back({after->id, std::move(chunks)});
        }
    } else if (old) {
        old->cells.forEachChunk([&](CellPos, const Chunk&) { changes.bytes += sizeof(Chunk); });
    }
}

} // namespace

ChangeSet compare(const Map& before, const Map& after)
{
    ChangeSet changes;
    changes.mapSettings = static_cast<const MapSettings&>(before) != after;
    changes.tilesets = before.tilesets != after.tilesets;
    for (const TilesetRef& entry : after.tilesets)
        changes.bytes += changes.tilesets ? sizeof(Tileset) + entry.tileset->tiles.size() * sizeof(Tile) : 0;

    const auto oldLayers = placedLayers(before);
    const auto newLayers = placedLayers(after);
    changes.bytes += sizeof(Map) + newLayers.size() * sizeof(Layer);
    changes.layerTree = !std::ranges::equal(oldLayers, newLayers, [](const PlacedLayer& a, const PlacedLayer& b) {
        return a.layer->id == b.layer->id && a.parent == b.parent &&
               a.layer->content.index() == b.layer->content.index();
    });

    std::unordered_map<LayerId, const Layer*> unmatched;
    for (const PlacedLayer& placed : oldLayers)
        unmatched.emplace(placed.layer->id, placed.layer);
    for (const PlacedLayer& placed : newLayers) {
        const auto old = unmatched.extract(placed.layer->id);
        compareLayer(old ? old.mapped() : nullptr, placed.layer, changes);
    }
    for (const auto& [id, layer] : unmatched)
        compareLayer(layer, nullptr, changes);
    pairUp(changes.objects);
    return changes;
}

} // namespace sightline
