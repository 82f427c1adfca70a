#include "core/model/resolve.h"

namespace sightline {
namespace {

std::optional<TileRef> lentTile(const Template& from)
{
    return from.tileset ? tileOf(std::span(&*from.tileset, 1), from.object.gid) : std::nullopt;
}

} // namespace

std::optional<TileRef> tileOf(std::span<const TilesetRef> tilesets, Gid gid)
{
    const Gid plain = withoutFlips(gid);
    const TilesetRef* owner = nullptr;
    for (const TilesetRef& candidate : tilesets) {
        if (candidate.firstGid <= plain && (!owner || candidate.firstGid >= owner->firstGid))
            owner = &candidate;
    }
    if (plain == 0 || !owner)
        return std::nullopt;
    return TileRef{owner, static_cast<int>(plain - owner->firstGid), flipsOf(gid)};
}

std::optional<TileRef> tileOf(const Map& map, const Object& object)
{
    const Template* from = object.loadedTemplate();
    return object.gid == 0 && from ? lentTile(*from) : tileOf(map, object.gid);
}

bool isTileObject(const Object& object)
{
    const Template* from = object.loadedTemplate();
    return withoutFlips(object.gid) != 0 || (from && withoutFlips(from->object.gid) != 0);
}

Gid gidInMap(const Map& map, const Object& object)
{
    const auto tile = object.gid == 0 ? tileOf(map, object) : std::nullopt;
    if (!tile)
        return object.gid;
    for (const TilesetRef& candidate : map.tilesets) {
        if (candidate.file.isSameFileAs(tile->owner->file))
            return (candidate.firstGid + static_cast<Gid>(tile->id)) | tile->flips;
    }
    return 0;
}

const std::string& classOf(const Map& map, const Object& object)
{
    if (!object.className.empty())
        return object.className;
    const Template* from = object.loadedTemplate();
    const auto tile = from ? lentTile(*from) : tileOf(map, object.gid);
    const Tile* entry = tile ? tile->entry() : nullptr;
    return entry ? entry->className : object.className;
}

Properties propertiesOf(const Map& map, const Object& object)
{
    const auto tile = tileOf(map, object);
    const Tile* entry = tile ? tile->entry() : nullptr;
    Properties properties = entry ? *entry->properties : Properties{};
    if (const Template* from = object.loadedTemplate())
        overlayProperties(properties, from->object.properties);
    overlayProperties(properties, object.properties);
    return properties;
}

} // namespace sightline
