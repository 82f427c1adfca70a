#include "core/objects/copying.h"

#include "core/base/words.h"
#include "core/model/references.h"
#include "core/objects/free_names.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"

#include <unordered_map>

namespace sightline {
namespace {

std::unordered_map<ObjectId, ObjectId> idsForCopies(Map& map, const std::vector<PlacedObject>& originals,
                                                    const ObjectIds& ids, ClipSource source)
{
    std::unordered_map<ObjectId, ObjectId> copyOf;
    copyOf.reserve(originals.size());
    if (source == ClipSource::ThisMap) {
        // Undo may have taken the counter back to before an object was made; then its id is no longer its own.
        for (const ObjectId id : ids) {
            if (number(id) < map.nextObjectId)
                copyOf.emplace(id, id);
        }
        map.forEachObject(ids, [&](const Layer&, const Object& present) { copyOf.erase(present.id); });
    }
    for (const PlacedObject& original : originals) {
        if (!copyOf.contains(original.object->id))
            copyOf.emplace(original.object->id, map.takeObjectId());
    }
    return copyOf;
}

Status bringTile(Map& map, const Map& from, Object& copy, ClipSource source)
{
    const auto tile = tileOf(from, copy);
    if (!tile) {
        if (copy.gid != 0 && source == ClipSource::AnotherMap)
            return failure(
                Words::tr("Tile {} is in no tileset, so it cannot go to another map.", withoutFlips(copy.gid)));
        return {};
    }
    const Result<Gid> gid = adoptTile(map, *tile);
    if (!gid)
        return failure(gid.error());
    if (copy.gid != 0)
        copy.gid = *gid;
    return {};
}

/// Without a `target`, each copy goes to the layer of its original.
Result<ObjectIds> addCopies(Map& map, const Project& project, const ObjectClip& clip, ClipSource source,
                            const std::optional<PlacedLayer>& target)
{
    const std::vector<PlacedObject> originals = placedObjects(clip.map, clip.ids);
    if (const Status room = checkRoomForObjects(map, originals.size()); !room)
        return failure(room.error());
    std::vector<std::string> names;
    names.reserve(originals.size());
    for (const PlacedObject& original : originals)
        names.push_back(original.object->name);
    names = freeNames(map, std::move(names));
    const auto copyOf = idsForCopies(map, originals, clip.ids, source);
    const ReferenceVisitor relinking{.link = [&](ObjectId link) {
        const auto copy = copyOf.find(link);
        return copy != copyOf.end() ? copy->second : source == ClipSource::ThisMap ? link : ObjectId::None;
    }};
    const ReferenceVisitor typing{.keepsDeclaredTypes = true};

    const Projection projection(map.grid);
    ObjectIds added;
    for (const PlacedObject& original : originals) {
        Object copy = *original.object;
        if (const Status brought = bringTile(map, clip.map, copy, source); !brought)
            return failure(brought.error());
        copy.id = copyOf.at(copy.id);
        copy.storedId.reset();
        copy.name = std::move(names[added.size()]);
        if (target)
            copy.position = copy.position + mapVector(projection, original.offset - target->offset);
        // The other map may have another project, or none.
        if (source == ClipSource::AnotherMap)
            changeReferences(copy.properties, *clip.project, typing);
        changeReferences(copy.properties, project, relinking);
        added.push_back(copy.id);
        map.findLayer(target ? target->layer->id : original.layer)->as<ObjectLayer>()->objects.append(std::move(copy));
    }
    std::ranges::sort(added);
    return added;
}

} // namespace

Result<ObjectIds> pasteObjects(Map& map, const Project& project, const ObjectClip& clip, ClipSource source,
                               LayerId layer)
{
    const auto target = placedLayer(map, layer);
    if (!target || !target->layer->as<ObjectLayer>())
        return failure(Words::tr("Objects can only be pasted into an object layer."));
    return addCopies(map, project, clip, source, target);
}

Result<ObjectIds> duplicateObjects(Map& map, const Project& project, const ObjectIds& ids)
{
    return addCopies(map, project, {map, ids}, ClipSource::ThisMap, std::nullopt);
}

} // namespace sightline
