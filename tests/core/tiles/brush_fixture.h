#pragma once

#include "core/maps/map_shape.h"
#include "core/tiles/cell_commands.h"
#include "core/tilesets/tileset_edits.h"
#include "tests/core/gesture_fixture.h"

namespace sightline::test {

/// One of each orientation, and of each way to stagger.
[[nodiscard]] inline std::vector<Grid> everyGrid(int width, int height)
{
    std::vector<Grid> grids;
    for (const Orientation orientation : {Orientation::Orthogonal, Orientation::Isometric, Orientation::Oblique})
        grids.push_back({orientation, width, height, false, {16, 16}});
    grids.back().skewX = 6;
    for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y}) {
        for (const StaggerIndex index : {StaggerIndex::Odd, StaggerIndex::Even}) {
            grids.push_back({Orientation::Staggered, width, height, false, {32, 16}, 0, axis, index});
            grids.push_back({Orientation::Hexagonal, width, height, false, {16, 16}, 8, axis, index});
        }
    }
    return grids;
}

[[nodiscard]] inline Tileset sheetOf(int columns, int rows, const std::string& name = "sheet")
{
    return *sheetTileset(name, {.file = {name + ".png", "/levels"}, .size = {columns * 16, rows * 16}}, {{16, 16}});
}

/// A new map with a sheet of 16 × 16 tiles.
[[nodiscard]] inline Map blankMap(const Grid& grid)
{
    Map map = *newMap(grid, LayerFormat::Csv);
    map.tilesets.push_back({.tileset = sheetOf(16, 16)});
    return map;
}

/// Rows are parted by `/`; `.` is no tile, and `a` is gid 1.
[[nodiscard]] inline Map mapOf(std::string_view picture)
{
    const auto width = static_cast<int>(std::min(picture.find('/'), picture.size()));
    Map map =
        blankMap({.width = width, .height = static_cast<int>(picture.size() + 1) / (width + 1), .tileSize = {16, 16}});
    for (int index = 0; const char letter : picture) {
        if (letter >= 'a')
            map.layers[0].as<TileLayer>()->cells.set({index % (width + 1), index / (width + 1)}, Gid(letter - 'a' + 1));
        ++index;
    }
    return map;
}

[[nodiscard]] inline std::string pictureOf(const TileGrid& cells, const CellRect& area)
{
    std::string picture;
    for (int y = area.y; y < area.bottom(); ++y) {
        picture += picture.empty() ? "" : "/";
        for (int x = area.x; x < area.right(); ++x)
            picture += cells.at({x, y}) == 0 ? '.' : static_cast<char>('a' - 1 + withoutFlips(cells.at({x, y})));
    }
    return picture;
}

[[nodiscard]] inline std::string pictureOf(const Map& map, std::size_t layer = 0)
{
    return pictureOf(map.layers[layer].as<TileLayer>()->cells, {0, 0, map.grid.width, map.grid.height});
}

/// Gestures told in cells, on the map's bottom layer.
class BrushFixture : public GestureFixture {
public:
    explicit BrushFixture(Map start) : GestureFixture(std::move(start)) { editor.setCurrentLayer(map().layers[0].id); }
    explicit BrushFixture(std::string_view picture) : BrushFixture(mapOf(picture)) {}

    template <typename Kind, typename... Arguments>
    void brush(Arguments... arguments)
    {
        tool = std::make_unique<Kind>(choices, arguments...);
    }
    void pick(char letter) { editor.setCurrentTile(Gid(letter - 'a' + 1)); }

    [[nodiscard]] Point at(CellPos cell) const { return Projection(map().grid).cellCenter(cell); }
    void tap(CellPos cell, Modifiers held = {}) { click(at(cell), held); }
    /// With no event between its ends, as from a very fast hand.
    void stroke(CellPos from, CellPos to, Modifiers held = {}, Button button = Button::Left)
    {
        press(at(from), held, button);
        tool->move({at(to), button, held});
        release(at(to), held, button);
    }

    [[nodiscard]] const TileGrid& cells() const { return currentTiles(editor)->cells; }
    [[nodiscard]] std::string picture() const { return pictureOf(map()); }

    TileChoices choices{editor};
};

} // namespace sightline::test
