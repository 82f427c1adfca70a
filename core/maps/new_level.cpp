#include "core/maps/new_level.h"

#include "core/maps/map_shape.h"

namespace sightline {

Result<Map> newLevel(const LevelPlan& plan, const LoadOptions& options)
{
    Result<Map> map = newMap(plan.grid, plan.layerFormat);
    if (map && plan.tileset)
        map->tilesets.push_back({.tileset = *plan.tileset});
    if (!map || plan.fileFormat == FileFormat::Xml)
        return map;
    // A map is saved in the format that it was read from. Its size is left out of that, as it would take long.
    const std::filesystem::path file = plan.folder / "untitled.tmj";
    Map tiny = *map;
    return resizeMap(tiny, {0, 0, 1, 1})
        .and_then([&] { return mapText(tiny, file); })
        .and_then([&](std::string text) { return parseMap(std::move(text), file, options); })
        .map([&](Loaded<Map> read) {
            read.value.grid = map->grid;
            read.value.layers[0].content = map->layers[0].content;
            return std::move(read.value);
        });
}

} // namespace sightline
