#include "core/objects/copying.h"

#include "core/base/words.h"
#include "core/model/references.h"
#include "core/objects/free_names.h"
#include "core/objects/object_frame.h"
#include "core/objects/paths.h"
#include "core/objects/placing.h"

#include <map>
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

std::vector<std::string> namesForCopies(const Map& map, const Map& from, const std::vector<PlacedObject>& originals)
{
    std::vector<std::string> names;
    names.reserve(originals.size());
    for (const PlacedObject& original : originals)
        names.push_back(original.object->name);
    std::set<std::string> kept = sharedNames(map, names);
    // A line whose name was its own may be known by it to its owner.
    for (const PlacedObject& original : originals) {
        if (hasPoints(*original.object))
            kept.erase(original.object->name);
    }
    kept.merge(sharedNames(from, names));
    return freeNames(map, std::move(names), kept);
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

/// A copy that names its path is to name the copy of that. `namesOfLines` has the names of those by their originals.
void renamePathsOfCopies(Map& map, const Map& from, const std::unordered_map<ObjectId, ObjectId>& copyOf,
                         const std::map<ObjectId, std::string>& namesOfLines)
{
    std::multimap<ObjectId, OwnedPath> byCopy;
    ObjectIds owners;
    for (const OwnedPath& owned : ownedPaths(from)) {
        if (owned.isByName && copyOf.contains(owned.owner) && copyOf.contains(owned.path))
            owners.push_back(byCopy.emplace(copyOf.at(owned.owner), owned)->first);
    }
    std::ranges::sort(owners);
    owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
    map.editObjects(owners, [&](Object& copy) {
        for (auto [each, end] = byCopy.equal_range(copy.id); each != end; ++each)
            setProperty(copy.properties,
                        {each->second.property, PropertyType::String, namesOfLines.at(each->second.path)});
    });
}

/// Of several with that name, the one that has the same id too, else the top one.
std::optional<PlacedLayer> namesakeOf(const Map& map, const Layer& original)
{
    std::optional<PlacedLayer> found;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (placed.layer->as<ObjectLayer>() && placed.layer->name == original.name &&
            !(found && found->layer->id == original.id))
            found = placed;
    }
    return found;
}

Result<Destinations> destinationsFor(Map& map, const ObjectClip& clip, ClipSource source, LayerId current)
{
    Destinations layers;
    clip.map.forEachObject(clip.ids, [&](const Layer& layer, const Object&) { layers[layer.id] = current; });
    if (layers.size() == 1 && source == ClipSource::ThisMap && clip.currentLayer != current)
        return layers;
    for (auto& [from, to] : layers) {
        const Layer& original = *clip.map.findLayer(from);
        const auto namesake = namesakeOf(map, original);
        if (namesake && (layers.size() > 1 || (namesake->visible && !namesake->locked))) {
            to = namesake->layer->id;
        } else if (layers.size() > 1) {
            const Result<LayerId> added = appendObjectLayer(map, original.name);
            if (!added)
                return failure(added.error());
            to = *added;
        }
    }
    return layers;
}

} // namespace

Result<ObjectIds> addCopies(Map& map, const Project& project, const ObjectClip& clip, ClipSource source,
                            const Destinations& layers)
{
    const std::vector<PlacedObject> originals = placedObjects(clip.map, clip.ids);
    if (const Status room = checkRoomForObjects(map, originals.size()); !room)
        return failure(room.error());
    std::vector<std::string> names = namesForCopies(map, clip.map, originals);
    const auto copyOf = idsForCopies(map, originals, clip.ids, source);
    const ReferenceVisitor relinking{.link = [&](ObjectId link) {
        const auto copy = copyOf.find(link);
        return copy != copyOf.end() ? copy->second : source == ClipSource::ThisMap ? link : ObjectId::None;
    }};
    const ReferenceVisitor typing{.keepsDeclaredTypes = true};

    const Projection projection(map.grid);
    std::map<ObjectId, std::string> namesOfLines;
    std::unordered_map<LayerId, Point> offsets;
    for (const PlacedLayer& placed : placedLayers(map))
        offsets.emplace(placed.layer->id, placed.offset);
    ObjectIds added;
    for (const PlacedObject& original : originals) {
        Object copy = *original.object;
        if (const Status brought = bringTile(map, clip.map, copy, source); !brought)
            return failure(brought.error());
        copy.id = copyOf.at(copy.id);
        copy.storedId.reset();
        copy.name = std::move(names[added.size()]);
        if (hasPoints(copy))
            namesOfLines.emplace(original.object->id, copy.name);
        const LayerId target = layers.at(original.layer);
        copy.position = copy.position + mapVector(projection, original.offset - offsets.at(target));
        // The other map may have another project, or none.
        if (source == ClipSource::AnotherMap)
            changeReferences(copy.properties, *clip.project, typing);
        changeReferences(copy.properties, project, relinking);
        added.push_back(copy.id);
        map.findLayer(target)->as<ObjectLayer>()->objects.append(std::move(copy));
    }
    if (!namesOfLines.empty())
        renamePathsOfCopies(map, clip.map, copyOf, namesOfLines);
    std::ranges::sort(added);
    return added;
}

void placeFilesOfObjects(Map& map, const ObjectIds& ids, const std::filesystem::path& folder)
{
    if (folder.empty())
        return;
    const ReferenceVisitor placing = placingFilesIn(folder);
    map.editObjects(ids, [&](Object& object) { changeReferences(object.properties, {}, placing); });
}

Result<ObjectIds> pasteObjects(Map& map, const Project& project, const ObjectClip& clip, ClipSource source,
                               LayerId layer)
{
    const auto target = placedLayer(map, layer);
    if (!target || !target->layer->as<ObjectLayer>())
        return failure(Words::tr("Objects can only be pasted into an object layer."));
    return destinationsFor(map, clip, source, layer).and_then([&](const Destinations& layers) {
        return addCopies(map, project, clip, source, layers);
    });
}

Result<ObjectIds> duplicateObjects(Map& map, const Project& project, const ObjectIds& ids)
{
    Destinations layers;
    map.forEachObject(ids, [&](const Layer& layer, const Object&) { layers[layer.id] = layer.id; });
    return addCopies(map, project, {map, ids}, ClipSource::ThisMap, layers);
}

} // namespace sightline
