#include "core/maps/new_level.h"

#include "core/maps/map_shape.h"
#include "core/model/references.h"

namespace sightline {

Result<Map> newLevel(const LevelPlan& plan, const LoadOptions& options)
{
    Result<Map> map = newMap(plan.grid, plan.layerFormat);
    if (map && plan.tileset)
        map->tilesets.push_back(*plan.tileset);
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

Result<Map> mapLike(Map model, const Project& project, PixelSize cells)
{
    model.editEachLayer([](Layer& layer) {
        if (auto* tiles = layer.as<TileLayer>())
            *tiles = {.area = tiles->area, .format = tiles->format};
        else if (auto* content = layer.as<ObjectLayer>())
            content->objects = {};
        layer.storedId.reset();
    });
    model.nextObjectId = 1;
    // Exporting the new map must not overwrite the export of the old.
    model.editorSettings.exportTarget = {};
    changeReferences(model, project, {.link = [](ObjectId) { return ObjectId::None; }});
    return (model.grid.infinite ? Status() : resizeMap(model, {0, 0, cells.width, cells.height})).map([&] {
        return std::move(model);
    });
}

} // namespace sightline
