#pragma once

#include "core/base/result.h"
#include "core/model/resolve.h"

// Adding and removing objects.
namespace sightline {

/// The top object layer, in groups too; one is added on top if the map has none.
[[nodiscard]] Result<LayerId> ensureObjectLayer(Map& map);
/// An empty one, on top.
[[nodiscard]] Result<LayerId> appendObjectLayer(Map& map, const std::string& name);

/// Refuses if the map would then hold more objects than the limit, or its ids would run out.
[[nodiscard]] Status checkRoomForObjects(const Map& map, std::size_t count);
/// Appends the object under a new id.
[[nodiscard]] Result<ObjectId> addObject(Map& map, LayerId layer, Object object);
void removeObjects(Map& map, const ObjectIds& ids);

/// An object that shows the tile, at the size at which the map draws it. Refuses a gid that names no tile.
[[nodiscard]] Result<Object> tileObject(const Map& map, Gid gid);

/// Gives the tile objects among `ids` another tile. They keep their flips, and their size if it was not their tile's.
void replaceTiles(Map& map, const ObjectIds& ids, Gid gid);

/// Adds the tileset after every gid in use, and gives its first gid.
[[nodiscard]] Result<Gid> appendTileset(Map& map, TilesetRef tileset);
/// The gid in `map` for a tile of another map or of a template. Its tileset is added if the map lacks it.
[[nodiscard]] Result<Gid> adoptTile(Map& map, const TileRef& tile);

} // namespace sightline
