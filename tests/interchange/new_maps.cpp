// new_maps SHEET: writes new maps of many kinds beside that 32×32 image, painted and with a few objects.

#include "core/maps/new_level.h"
#include "core/model/names.h"
#include "core/objects/placing.h"
#include "core/tilesets/tileset_edits.h"

#include <fmt/format.h>

using namespace sightline;

namespace {

Status furnish(Map& map)
{
    TileGrid& cells = map.layers.front().as<TileLayer>()->cells;
    cells.set({0, 0}, 1);
    cells.set({4, 1}, 2 | flipVertical);
    cells.set(map.grid.infinite ? CellPos{-20, 17} : CellPos{2, 3}, 4);

    const LayerId layer = map.layers.back().id;
    const Object door{.name = "door",
                      .className = "Door",
                      .position = {16, 8.5},
                      .size = {16, 32},
                      .properties = {{"locked", PropertyType::Bool, true}}};
    const Object path{.position = {4, 4}, .shape = Shape::Polyline, .points = {{0, 0}, {8, 24}}};
    return addObject(map, layer, door)
        .and_then([&](ObjectId) { return addObject(map, layer, path); })
        .and_then([&](ObjectId) { return tileObject(map, 3); })
        .and_then([&](const Object& tile) { return addObject(map, layer, tile); })
        .map([](ObjectId) {});
}

Status writeNewMap(const LevelPlan& plan)
{
    const std::string name =
        fmt::format("{}-{}-{}.{}", nameOf(plan.grid.orientation), plan.grid.infinite ? "infinite" : "finite",
                    nameOf(plan.layerFormat), plan.fileFormat == FileFormat::Xml ? "tmx" : "tmj");
    return newLevel(plan).and_then([&](Map map) {
        return furnish(map).and_then([&] { return saveMap(map, plan.folder / name); }).map([](const Problems&) {});
    });
}

Status writeNewMaps(const Tileset& tileset, const std::filesystem::path& folder)
{
    Status done;
    const auto write = [&](Orientation orientation, LayerFormat layerFormat) {
        for (const FileFormat fileFormat : {FileFormat::Xml, FileFormat::Json}) {
            for (const bool infinite : {false, true}) {
                const Grid grid{orientation, 5, 4, infinite, {16, 16}, orientation == Orientation::Hexagonal ? 8 : 0};
                done = done.and_then([&] {
                    return writeNewMap({grid, fileFormat, layerFormat, TilesetRef{.tileset = tileset}, folder});
                });
            }
        }
    };
    for (const Orientation orientation :
         {Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered, Orientation::Hexagonal})
        write(orientation, LayerFormat::Csv);
    for (const LayerFormat format : {LayerFormat::Base64, LayerFormat::Gzip, LayerFormat::Zlib, LayerFormat::Zstd})
        write(Orientation::Orthogonal, format);
    return done;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        fmt::print(stderr, "Usage: new_maps SHEET\n");
        return 2;
    }
    const std::filesystem::path sheet = std::filesystem::absolute(argv[1]);
    const Image image{.file = FileRef(sheet.filename().string(), sheet.parent_path()), .size = {32, 32}};
    const Status done = sheetTileset("sheet", image, {.tileSize = {16, 16}}).and_then([&](const Tileset& tileset) {
        return writeNewMaps(tileset, sheet.parent_path());
    });
    if (!done)
        fmt::print(stderr, "{}\n", describe(done.error()));
    return done ? 0 : 1;
}
