#include "tests/support/rule_sketch.h"

#include "core/automap/rules/rule_library.h"
#include "core/io/special_tiles.h"

namespace sightline::test {
namespace {

constexpr std::string_view specialLetters = "XINEO";
constexpr Gid firstSpecialGid = 65;

Gid gidOfLetter(char letter)
{
    if (const std::size_t special = specialLetters.find(letter); special != std::string_view::npos)
        return firstSpecialGid + static_cast<Gid>(special);
    return letter == '.'   ? 0
           : letter >= 'a' ? static_cast<Gid>(letter - 'a' + 1) | flipHorizontal
                           : static_cast<Gid>(letter - '0');
}

} // namespace

Map sketchedMap(const std::vector<SketchedLayer>& layers, const Properties& properties,
                const std::filesystem::path& folder)
{
    Map map;
    map.grid.tileSize = {16, 16};
    map.properties = properties;
    Tileset sheet{.name = "tiles", .tileSize = {16, 16}, .image = {FileRef("tiles.png", folder), {128, 128}}};
    sheet.recount();
    map.tilesets.push_back({.tileset = sheet});
    for (const SketchedLayer& sketch : layers) {
        TileLayer tiles;
        CellPos cell;
        for (const char letter : sketch.rows) {
            if (letter != '/')
                tiles.cells.set(cell, gidOfLetter(letter));
            cell = letter == '/' ? CellPos{0, cell.y + 1} : cell + CellPos{1, 0};
            map.grid.width = std::max(map.grid.width, cell.x);
        }
        map.grid.height = std::max(map.grid.height, cell.y + 1);
        if (map.tilesets.size() == 1 && sketch.rows.find_first_of(specialLetters) != std::string::npos)
            map.tilesets.emplace_back(specialTilesRef()).firstGid = firstSpecialGid;
        Layer& layer = map.layers.emplace_back();
        layer.name = sketch.name;
        layer.properties = sketch.properties;
        layer.id = map.takeLayerId();
        layer.content = tiles;
    }
    for (Layer& layer : map.layers)
        layer.as<TileLayer>()->area = {0, 0, map.grid.width, map.grid.height};
    return map;
}

std::string rowsOf(const Map& map, std::string_view name)
{
    const Layer* layer = automap::findTargetLayer(map, name);
    if (!layer)
        return "none";
    std::string rows;
    for (int y = 0; y < map.grid.height; ++y) {
        rows += y > 0 ? "/" : "";
        for (int x = 0; x < map.grid.width; ++x) {
            const Gid gid = layer->as<TileLayer>()->cells.at({x, y});
            const auto id = static_cast<char>(std::min(withoutFlips(gid), Gid{15}));
            rows += gid == 0 ? '.' : static_cast<char>(flipsOf(gid) != 0 ? 'a' + id - 1 : '0' + id);
        }
    }
    return rows;
}

TileGrid& cellsOf(Map& map, std::string_view layer)
{
    return map.findLayer(automap::findTargetLayer(map, layer)->id)->as<TileLayer>()->cells;
}

} // namespace sightline::test
