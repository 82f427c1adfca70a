#include "core/tilesets/terrain_edits.h"

#include "core/base/words.h"
#include "core/cells/terrain.h"

namespace sightline {

void changeTerrainSet(Tileset& tileset, std::size_t set, const std::function<void(WangSet&)>& change)
{
    if (set < tileset.wangSets.size())
        return change(tileset.wangSets[set]);
    if (tileset.terrains.empty())
        return;
    WangSet old = terrainSetsOf(tileset).back();
    change(old);
    for (std::size_t index = 0; index < std::min(old.colors.size(), tileset.terrains.size()); ++index)
        tileset.terrains[index].name = old.colors[index].name;
}

void removeTerrainSet(Tileset& tileset, std::size_t set)
{
    if (set < tileset.wangSets.size()) {
        tileset.wangSets.erase(tileset.wangSets.begin() + static_cast<std::ptrdiff_t>(set));
        return;
    }
    while (!tileset.terrains.empty())
        removeTerrainColor(tileset, set, 1);
}

Status addTerrainColor(Tileset& tileset, std::size_t set, const WangColor& color)
{
    constexpr std::size_t mostColors = 254;
    const bool old = set >= tileset.wangSets.size();
    if ((old ? tileset.terrains.size() : tileset.wangSets[set].colors.size()) >= mostColors)
        return failure(Words::tr("A terrain set holds at most {} terrains.", mostColors));
    if (old)
        tileset.terrains.push_back({color.name});
    else
        tileset.wangSets[set].colors.push_back(color);
    return {};
}

void removeTerrainColor(Tileset& tileset, std::size_t set, std::uint8_t color)
{
    if (set >= tileset.wangSets.size()) {
        tileset.terrains.erase(tileset.terrains.begin() + color - 1);
        for (Tile& tile : tileset.tiles) {
            for (int& corner : tile.terrain)
                corner = corner + 1 == color ? -1 : corner - (corner >= color ? 1 : 0);
        }
        return;
    }
    WangSet& wang = tileset.wangSets[set];
    wang.colors.erase(wang.colors.begin() + color - 1);
    for (WangTile& tile : wang.tiles) {
        for (std::uint8_t& mark : tile.wangId)
            mark = static_cast<std::uint8_t>(mark == color ? 0 : mark - (mark > color ? 1 : 0));
    }
    std::erase_if(wang.tiles, [](const WangTile& tile) { return tile.wangId == WangId{}; });
}

void markTerrain(Tileset& tileset, std::size_t set, int tile, std::size_t place, std::uint8_t color)
{
    if (set >= tileset.wangSets.size()) {
        constexpr std::array<std::size_t, 4> corners{1, 3, 2, 0};
        tileset.editTile(tile).terrain[corners[place / 2]] = color - 1;
        return;
    }
    std::vector<WangTile>& tiles = tileset.wangSets[set].tiles;
    auto marked = std::ranges::find(tiles, tile, &WangTile::tileId);
    if (marked == tiles.end())
        marked = tiles.insert(std::ranges::find_if(tiles, [&](const WangTile& other) { return other.tileId > tile; }),
                              {tile});
    marked->wangId[place] = color;
    if (marked->wangId == WangId{})
        tiles.erase(marked);
}

} // namespace sightline
