#include "core/objects/placing.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/model/gone.h"

namespace sightline {
namespace {

bool holdsSameTile(const TilesetRef& candidate, const TileRef& tile)
{
    const TilesetRef& owner = *tile.owner;
    if (!candidate.file.isEmpty() || !owner.file.isEmpty())
        return candidate.file.isSameFileAs(owner.file);
    if (candidate.tileset.sharesWith(owner.tileset))
        return true;
    // Two maps that embed the same sheet name it by different paths if they lie in different folders.
    const auto ours = candidate.tileset->pictureOf(tile.id);
    const auto theirs = owner.tileset->pictureOf(tile.id);
    return ours && theirs && candidate.tileset->name == owner.tileset->name && ours->part == theirs->part &&
           (ours->image->file.isEmpty() ? theirs->image->file.isEmpty()
                                        : ours->image->file.isSameFileAs(theirs->image->file)) &&
           ours->image->embedded == theirs->image->embedded;
}

/// Past every gid in use too: a missing tileset does not say how many it takes, and a stray gid must stay a stray.
std::int64_t firstUnusedGid(const Map& map)
{
    std::int64_t first = 1;
    for (const TilesetRef& entry : map.tilesets)
        first = std::max(first, std::int64_t{entry.firstGid} + std::max(1, entry.tileset->idCount()));
    Gid highest = 0;
    map.forEachObject(
        [&](const Layer&, const Object& object) { highest = std::max(highest, withoutFlips(object.gid)); });
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>()) {
            tiles->cells.forEachChunk([&](CellPos, const Chunk& chunk) {
                for (const Gid gid : chunk)
                    highest = std::max(highest, withoutFlips(gid));
            });
        }
    });
    return std::max(first, std::int64_t{highest} + 1);
}

} // namespace

Result<LayerId> ensureObjectLayer(Map& map)
{
    LayerId top = LayerId::None;
    map.forEachLayer([&](const Layer& layer) {
        if (layer.as<ObjectLayer>())
            top = layer.id;
    });
    return top != LayerId::None ? top : appendObjectLayer(map, Words::tr("Objects"));
}

Result<LayerId> appendObjectLayer(Map& map, const std::string& name)
{
    std::int64_t count = 0;
    map.forEachLayer([&](const Layer&) { ++count; });
    if (count >= limits::layers || map.nextLayerId == std::numeric_limits<int>::max())
        return failure(
            Words::tr("The map has no room for another object layer: the limit is {} layers.", limits::layers));
    Layer layer;
    layer.name = name;
    layer.id = map.takeLayerId();
    layer.content = ObjectLayer{};
    map.layers.push_back(layer);
    return layer.id;
}

Status checkRoomForObjects(const Map& map, std::size_t count)
{
    const auto more = static_cast<std::int64_t>(count);
    if (static_cast<std::int64_t>(map.objectCount()) + more > limits::objects)
        return failure(Words::tr("That would take the map past the limit of {} objects.", limits::objects));
    if (map.nextObjectId + more > std::numeric_limits<int>::max())
        return failure(Words::tr("The map has run out of object ids: its nextobjectid is {}.", map.nextObjectId));
    return {};
}

Result<ObjectId> addObject(Map& map, LayerId layer, Object object)
{
    Layer* holder = map.findLayer(layer);
    if (!holder)
        return layerIsGone();
    auto* content = holder->as<ObjectLayer>();
    if (!content)
        return failure(Words::tr("\"{}\" is not an object layer.", holder->name));
    if (const Status room = checkRoomForObjects(map, 1); !room)
        return failure(room.error());
    const ObjectId id = object.id = map.takeObjectId();
    object.storedId.reset();
    content->objects.append(std::move(object));
    return id;
}

void removeObjects(Map& map, const ObjectIds& ids)
{
    map.editEachLayer([&](Layer& layer) {
        if (auto* content = layer.as<ObjectLayer>())
            content->objects.take(ids);
    });
}

Result<Object> tileObject(const Map& map, Gid gid)
{
    const auto tile = tileOf(map, gid);
    const auto picture = tile ? tile->tileset().pictureOf(tile->id) : std::nullopt;
    if (!picture && !(tile && tile->owner->missing))
        return failure(Words::tr("Tile {} is in no tileset of this map.", withoutFlips(gid)));
    const bool ownSize = picture && !picture->part.size().isEmpty();
    return Object{.size = (ownSize ? picture->part.size() : map.grid.tileSize).toSize(), .gid = gid};
}

void replaceTiles(Map& map, const ObjectIds& ids, Gid gid)
{
    const Result<Object> replacement = tileObject(map, gid);
    map.editObjects(ids, [&](Object& object) {
        if (!replacement || object.shape != Shape::Rectangle)
            return;
        if (!isTileObject(object)) {
            // The picture stands where the rectangle stood.
            const Projection projection(map.grid);
            const Rect before = objectBounds(map, projection, object);
            object.gid = gid;
            object.size = replacement->size;
            const Rect after = objectBounds(map, projection, object);
            const Point shift{before.center().x - after.center().x, before.bottom() - after.bottom()};
            object.position = projection.toMapPixel(projection.toScene(object.position) + shift);
            return;
        }
        const Gid old = gidInMap(map, object);
        if (const Result<Object> natural = tileObject(map, old); natural && natural->size == object.size)
            object.size = replacement->size;
        object.gid = gid ^ flipsOf(old);
    });
}

Result<Gid> appendTileset(Map& map, TilesetRef tileset)
{
    const std::int64_t first = firstUnusedGid(map);
    if (first + tileset.tileset->idCount() > withoutFlips(~Gid{0}))
        return failure(Words::tr("The map has no gids left for the tileset \"{}\".", tileset.tileset->name));
    tileset.firstGid = static_cast<Gid>(first);
    tileset.identity = {};
    return map.tilesets.emplace_back(std::move(tileset)).firstGid;
}

Result<Gid> adoptTile(Map& map, const TileRef& tile)
{
    const auto gidFrom = [&](Gid firstGid) { return (firstGid + static_cast<Gid>(tile.id)) | tile.flips; };
    for (const TilesetRef& candidate : map.tilesets) {
        if (holdsSameTile(candidate, tile))
            return gidFrom(candidate.firstGid);
    }
    return appendTileset(map, *tile.owner).map(gidFrom);
}

} // namespace sightline
