#include "app/cli/command.h"
#include "core/io/map_file.h"
#include "core/model/names.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

std::string_view formatName(const Map& map)
{
    const auto format = loadedFormat(map);
    return format == FileFormat::Json ? "json" : format == FileFormat::JavaScript ? "js" : "tmx";
}

std::string layerDetails(const Layer& layer)
{
    if (const auto* tiles = layer.as<TileLayer>())
        return fmt::format("tiles, {}", nameOf(tiles->format));
    if (const auto* objects = layer.as<ObjectLayer>())
        return counted(objects->objects.size(), "object");
    return layer.as<ImageLayer>() ? "image" : "group";
}

Result<Answer> runInfo(const Invocation& invocation)
{
    const auto map = invocation.load();
    if (!map)
        return failure(map.error());
    const Grid& grid = map->grid;
    Json json{{"format", formatName(*map)},
              {"orientation", nameOf(grid.orientation)},
              {"width", grid.width},
              {"height", grid.height},
              {"tilewidth", grid.tileSize.width},
              {"tileheight", grid.tileSize.height},
              {"infinite", grid.infinite},
              {"layers", Json::array()},
              {"tilesets", Json::array()},
              {"objects", map->objectCount()}};
    std::string text =
        fmt::format("Format:   {}\nGrid:     {}, {} of {}x{} pixels\nObjects:  {}\nLayers, bottom first:\n",
                    formatName(*map), nameOf(grid.orientation),
                    grid.infinite ? "infinite, with cells" : fmt::format("{}x{} cells", grid.width, grid.height),
                    grid.tileSize.width, grid.tileSize.height, map->objectCount());

    std::map<LayerId, int> depths;
    for (const PlacedLayer& placed : placedLayers(*map)) {
        const Layer& layer = *placed.layer;
        const int depth = depths[layer.id] = depths[placed.parent] + 1;
        json["layers"].push_back({{"id", number(layer.id)}, {"name", layer.name}, {"type", kindName(layer)}});
        text += fmt::format("{:{}}{} (id {}, {}{})\n", "", 2 * depth, printable(layer.name), number(layer.id),
                            layerDetails(layer), layer.visible ? "" : ", hidden");
    }
    text += "Tilesets:\n";
    for (const TilesetRef& reference : map->tilesets) {
        json["tilesets"].push_back({{"name", reference.tileset->name}, {"firstgid", reference.firstGid}});
        text += fmt::format("  {} (first gid {}, {}, {})\n", printable(reference.tileset->name), reference.firstGid,
                            reference.missing ? "missing" : fmt::format("{} tiles", reference.tileset->tileCount),
                            reference.file.isEmpty() ? "embedded" : printable(reference.file.text()));
    }
    invocation.print(json, text);
    return Answer::Yes;
}

const CommandRegistration infoCommand({.name = "info",
                                       .summary = "Describe a map: its grid, layers and tilesets.",
                                       .arguments = {"MAP"},
                                       .example = "info level.tmx --json",
                                       .run = runInfo});

} // namespace
} // namespace sightline::cli
