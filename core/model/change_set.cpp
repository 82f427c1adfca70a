#include "core/model/change_set.h"

#include "core/model/memory_use.h"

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

using Objects = std::vector<const Object*>;

/// The ids of those `objects` that `others` has too, in the order of `objects`.
std::vector<ObjectId> idsAlsoIn(const Objects& objects, const Objects& others)
{
    std::vector<ObjectId> ids;
    std::ranges::transform(objects, std::back_inserter(ids), &Object::id);
    if (std::ranges::equal(ids, others, {}, {}, &Object::id))
        return ids;
    ObjectIds wanted;
    std::ranges::transform(others, std::back_inserter(wanted), &Object::id);
    std::ranges::sort(wanted);
    std::erase_if(ids, [&](ObjectId id) { return !std::ranges::binary_search(wanted, id); });
    return ids;
}

/// For each of `ids`, which are among `unshared` and in the list's order: how many other objects stand before it.
std::vector<std::size_t> sharedObjectsBefore(const std::vector<ObjectId>& ids, const ObjectList& list,
                                             const Objects& unshared)
{
    std::vector<std::size_t> counts;
    std::size_t shared = 0;
    auto next = unshared.begin();
    for (auto object = list.begin(); counts.size() < ids.size(); ++object) {
        if (&*object != *next)
            ++shared;
        else if ((*next++)->id == ids[counts.size()])
            counts.push_back(shared);
    }
    return counts;
}

/// Only the objects outside shared pages can have moved: past each other, or past a shared page.
bool isReordered(const Objects& gone, const Objects& come, const ObjectList& before, const ObjectList& after)
{
    const std::vector<ObjectId> kept = idsAlsoIn(gone, come);
    return kept != idsAlsoIn(come, gone) ||
           sharedObjectsBefore(kept, before, gone) != sharedObjectsBefore(kept, after, come);
}

/// The usual case, in which each object still has its place, needs one pass and no sorting.
bool compareInPlace(const Objects& gone, const Objects& come, const Layer& before, const Layer& after,
                    ChangeSet& changes)
{
    const std::size_t count = objectsIn(&before).size();
    if (gone.size() != count || come.size() != count || objectsIn(&after).size() != count)
        return false;
    const std::size_t earlier = changes.objects.size();
    if (earlier == 0)
        changes.objects.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (gone[index]->id != come[index]->id) {
            changes.objects.resize(earlier);
            return false;
        }
        changes.objects.push_back({gone[index]->id, gone[index], come[index], before.id, after.id});
    }
    return true;
}

/// Adds entries that may be one-sided or show no difference; `pairUp` joins and sifts them.
void compareObjects(const Layer* before, const Layer* after, ChangeSet& changes)
{
    const auto gone = objectsIn(before).notSharedWith(objectsIn(after));
    const auto come = objectsIn(after).notSharedWith(objectsIn(before));
    changes.bytes += gone.empty() ? 0 : objectsIn(before).tableBytes();
    if (before && after && compareInPlace(gone, come, *before, *after, changes))
        return;
    for (const Object* object : gone)
        changes.objects.push_back({.id = object->id, .before = object, .layerBefore = before->id});
    for (const Object* object : come)
        changes.objects.push_back({.id = object->id, .after = object, .layerAfter = after->id});
    if (isReordered(gone, come, objectsIn(before), objectsIn(after)))
        changes.reordered.push_back(after->id);
}

/// Also counts the memory of the earlier objects, changed or not, since this is where each meets its later self.
void pairUp(ChangeSet& changes)
{
    std::vector<ObjectChange>& entries = changes.objects;
    if (!std::ranges::is_sorted(entries, {}, &ObjectChange::id))
        std::ranges::stable_sort(entries, {}, &ObjectChange::id);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        ObjectChange change = entries[index];
        if (index + 1 < entries.size() && entries[index + 1].id == change.id) {
            const ObjectChange& twin = entries[++index];
            const ObjectChange& old = twin.before ? twin : change;
            const ObjectChange& now = twin.after ? twin : change;
            change = {change.id, old.before, now.after, old.layerBefore, now.layerAfter};
        }
        if (change.before)
            changes.bytes += bytesNotShared(*change.before, change.after);
        if (!change.before || !change.after || change.layerBefore != change.layerAfter ||
            *change.before != *change.after)
            entries[kept++] = change;
    }
    entries.resize(kept);
}

void compareLayer(const Layer* before, const Layer* after, ChangeSet& changes)
{
    compareObjects(before, after, changes);
    if (before)
        changes.bytes += bytesNotShared(*before, after);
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
    changes.bytes = bytesNotSharedOutsideLayers(before, after);

    const auto oldLayers = placedLayers(before);
    const auto newLayers = placedLayers(after);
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
    pairUp(changes);
    return changes;
}

} // namespace sightline
