#pragma once

#include "core/layers/layer_tree.h"
#include "tests/core/tiles/brush_fixture.h"

namespace sightline::test {

[[nodiscard]] inline LayerId layerNamed(const Map& map, std::string_view name)
{
    LayerId found = LayerId::None;
    map.forEachLayer([&](const Layer& layer) { found = layer.name == name ? layer.id : found; });
    return found;
}

/// From the bottom, as `Ground Walls`.
[[nodiscard]] inline std::string layerNames(const Map& map)
{
    std::string names;
    map.forEachLayer([&](const Layer& layer) { names += (names.empty() ? "" : " ") + layer.name; });
    return names;
}

[[nodiscard]] inline const TileGrid& cellsOf(const Map& map, std::string_view layer)
{
    return map.findLayer(layerNamed(map, layer))->as<TileLayer>()->cells;
}

[[nodiscard]] inline const Object* objectNamed(const Map& map, std::string_view name)
{
    const Object* found = nullptr;
    map.forEachObject([&](const Layer&, const Object& object) { found = object.name == name ? &object : found; });
    return found;
}

/// A map with no objects and one empty tile layer.
[[nodiscard]] inline Map emptyField(const Grid& grid, const std::string& layer = "Ground")
{
    Map map = blankMap(grid);
    map.layers.resize(1);
    map.layers[0].name = layer;
    return map;
}

/// A house in the cells from 1,1 to 2,2: `ab/cd` on Walls, and `xx/x.` on Collision. On Things, its `door` is in the
/// cell 2,2 and its `bell` in 1,1; the bell links to the door and to the `well`, which stands outside, in 0,4.
[[nodiscard]] inline Map village(const Grid& grid = {.width = 8, .height = 5, .tileSize = {16, 16}})
{
    Map map = emptyField(grid);
    const auto addTiles = [&](const char* name, const char* picture) {
        TileGrid& cells = map.findLayer(*addLayer(map, LayerKind::Tiles, name))->as<TileLayer>()->cells;
        forEachTile(mapOf(picture).layers[0].as<TileLayer>()->cells, [&](CellPos cell, Gid gid) {
            cells.set(cell + CellPos{1, 1}, gid);
        });
    };
    addTiles("Walls", "ab/cd");
    addTiles("Collision", "xx/x.");
    const Projection projection(grid);
    const auto middleOf = [&](CellPos cell) { return projection.toMapPixel(projection.cellCenter(cell)); };
    const Object door{
        .id = map.takeObjectId(), .name = "door", .position = middleOf({2, 2}) - Point{4, 2}, .size = {8, 4}};
    const Object well{.id = map.takeObjectId(), .name = "well", .position = middleOf({0, 4}), .shape = Shape::Point};
    Object bell{.id = map.takeObjectId(), .name = "bell", .position = middleOf({1, 1}), .shape = Shape::Point};
    setProperty(bell.properties, {"opens", PropertyType::Object, door.id});
    setProperty(bell.properties, {"near", PropertyType::Object, well.id});
    ObjectList& things = map.findLayer(*addLayer(map, LayerKind::Objects, "Things"))->as<ObjectLayer>()->objects;
    for (const Object& object : {door, well, bell})
        things.append(object);
    return map;
}

[[nodiscard]] inline ObjectId linkOf(const Object& object, std::string_view name)
{
    return std::get<ObjectId>(std::ranges::find(object.properties, name, &Property::name)->value);
}

} // namespace sightline::test
