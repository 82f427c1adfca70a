#include "tests/support/drawn_map.h"

namespace sightline::test {

Map drawMap(const std::vector<std::pair<std::string, Rows>>& layers)
{
    const Rows& first = layers.front().second;
    Map map;
    map.grid = {.width = static_cast<int>(first.front().size()),
                .height = static_cast<int>(first.size()),
                .tileSize = {16, 16}};
    map.tilesets = {{.tileset = Tileset{.name = "sheet",
                                        .tileSize = {16, 16},
                                        .columns = 10,
                                        .tileCount = 10,
                                        .image = {.file = FileRef("sheet.png", "/"), .size = {160, 16}}}}};
    for (const auto& [name, rows] : layers) {
        TileLayer tiles{.area = {0, 0, map.grid.width, map.grid.height}};
        for (int y = 0; const std::string& row : rows) {
            for (int x = 0; const char letter : row)
                tiles.cells.set({x++, y}, letter == '.' ? 0 : static_cast<Gid>(letter - '0' + 1));
            ++y;
        }
        map.layers.push_back({{.name = name}, map.takeLayerId(), {}, tiles});
    }
    map.layers.push_back({{.name = "things"}, map.takeLayerId(), {}, ObjectLayer()});
    return map;
}

Properties propertiesFrom(const std::vector<std::string>& properties)
{
    Properties all;
    for (const std::string& text : properties)
        all.push_back({.name = text.substr(0, text.find('=')), .value = text.substr(text.find('=') + 1)});
    return all;
}

void setTileProperties(Map& map, int tile, const std::vector<std::string>& properties)
{
    map.tilesets.front().tileset.edit().editTile(tile).properties = propertiesFrom(properties);
}

Opacity opacityOfSheet(const Image& /*image*/, const PixelRect& part)
{
    Opacity pixels{part.size()};
    const int tile = part.x / 16;
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x)
            pixels.alpha.push_back((tile == 2 ? x + y >= 15 : tile == 3 ? y >= 8 : tile != 4) ? 255 : 0);
    }
    return pixels;
}

} // namespace sightline::test
