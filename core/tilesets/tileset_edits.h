#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

// A map's tilesets, which are named by their index in `Map::tilesets`. An index is good for one edit only: whatever
// lasts longer keeps a `TilesetId`, and asks `Map::indexOf`. An external tileset is edited in the map too, and the
// transaction takes the change to its file.
namespace sightline {

/// How a sheet is cut.
struct SheetLayout {
    PixelSize tileSize{};
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetLayout&) const = default;
};

/// Refuses a layout that leaves no tile.
[[nodiscard]] Result<Tileset> sheetTileset(std::string name, Image image, const SheetLayout& layout);
/// Gives each image the next id of a collection, unless it is there already.
void addTileImages(Tileset& collection, std::span<const Image> images);

/// Gives the tileset's index. An external one that the map has already is not added again.
[[nodiscard]] Result<std::size_t> addTileset(Map& map, TilesetRef added);

struct TileUses {
    std::int64_t cells = 0;
    std::int64_t objects = 0;
};
/// Of the whole tileset, or of one of its tiles.
[[nodiscard]] TileUses usesOfTileset(const Map& map, std::size_t index, std::optional<int> tile = {});
/// Takes its tiles and tile objects with it. The others keep their gids, unless it was the first.
[[nodiscard]] Status removeTileset(Map& map, std::size_t index);
/// The same for one tile of a collection.
[[nodiscard]] Status removeCollectionTile(Map& map, std::size_t index, int tile);
/// With no file the tileset is embedded. Writing a file is the caller's affair.
[[nodiscard]] Status setTilesetFile(Map& map, std::size_t index, FileRef file);

/// Where the tileset grows into the gids of the next, those move up, and the map's tiles with them.
[[nodiscard]] Status editTileset(Map& map, std::size_t index, const std::function<Status(Tileset&)>& change);
/// A sheet that grew outside the editor may have tiles whose gids belong to the next tileset. If this is one, makes
/// room as `editTileset` does; else changes nothing.
[[nodiscard]] Status makeRoomForTile(Map& map, std::size_t index, int tile);

/// After a sheet's width has changed from `formerColumns`: gives each tile of the map the id that its picture has now.
[[nodiscard]] Status renumberCells(Map& map, std::size_t index, int formerColumns);
/// The same for what the tileset says about its tiles.
void renumberTiles(Tileset& tileset, int formerColumns);

} // namespace sightline
