#pragma once

#include "core/model/map.h"

// What a gid or an object means once tilesets and templates have had their say.
namespace sightline {

/// Points into the map. The tileset may lack a tile of that id: ask `Tileset::pictureOf`.
struct TileRef {
    const TilesetRef* owner = nullptr;
    int id = 0; ///< Within the tileset.
    Gid flips = 0;

    [[nodiscard]] const Tileset& tileset() const { return *owner->tileset; }
    [[nodiscard]] const Tile* entry() const { return tileset().findTile(id); }
};

/// A gid belongs to the tileset with the greatest `firstGid` not above it. Nothing for 0, or below every tileset.
[[nodiscard]] std::optional<TileRef> tileOf(std::span<const TilesetRef> tilesets, Gid gid);
[[nodiscard]] inline std::optional<TileRef> tileOf(const Map& map, Gid gid)
{
    return tileOf(map.tilesets, gid);
}
/// The object's own tile, else its template's.
[[nodiscard]] std::optional<TileRef> tileOf(const Map& map, const Object& object);
/// True also where the tile is in no tileset.
[[nodiscard]] bool isTileObject(const Object& object);
/// The gid of the object's tile in the map's own tilesets; 0 if it has none, or the map lacks its template's tileset.
[[nodiscard]] Gid gidInMap(const Map& map, const Object& object);

/// The object's class, else its template's, else its tile's. For an instance only its template's tile counts.
[[nodiscard]] const std::string& classOf(const Map& map, const Object& object);
/// The tile's properties, under the template's, under the object's own. Its class's defaults are the project's affair.
[[nodiscard]] Properties propertiesOf(const Map& map, const Object& object);

} // namespace sightline
