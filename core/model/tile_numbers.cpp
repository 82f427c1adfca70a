#include "core/model/tile_numbers.h"

#include <algorithm>

namespace sightline {

int renumberedId(int id, int formerColumns, int columns)
{
    if (id < 0 || formerColumns <= 0 || id % formerColumns >= columns)
        return -1;
    const std::int64_t moved = std::int64_t{id / formerColumns} * columns + id % formerColumns;
    return moved > withoutFlips(~Gid{0}) ? -1 : static_cast<int>(moved);
}

void changeTileIds(Tileset& tileset, const std::function<int(int)>& newId)
{
    for (Tile& tile : tileset.tiles) {
        tile.id = newId(tile.id);
        for (Frame& frame : tile.animation)
            frame.tileId = newId(frame.tileId);
        std::erase_if(tile.animation, [](const Frame& frame) { return frame.tileId < 0; });
    }
    std::erase_if(tileset.tiles, [](const Tile& tile) { return tile.id < 0; });
    std::ranges::sort(tileset.tiles, {}, &Tile::id);
    for (Terrain& terrain : tileset.terrains)
        terrain.tile = newId(terrain.tile);
    for (WangSet& set : tileset.wangSets) {
        set.tile = newId(set.tile);
        for (WangColor& color : set.colors)
            color.tile = newId(color.tile);
        for (WangTile& tile : set.tiles)
            tile.tileId = newId(tile.tileId);
        std::erase_if(set.tiles, [](const WangTile& tile) { return tile.tileId < 0; });
    }
}

} // namespace sightline
