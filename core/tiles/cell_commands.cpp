#include "core/tiles/cell_commands.h"

#include "core/base/words.h"
#include "core/model/live_layer.h"
#include "core/objects/links.h"
#include "core/objects/placing.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/transforms.h"

namespace sightline {
namespace {

std::string lostTilesText(std::int64_t lost)
{
    return lost > 0 ? Words::trCount("{} tile fell outside the map.", "{} tiles fell outside the map.", lost) : "";
}

/// An object's path may be on any layer.
ObjectIds withoutThoseOnHiddenLayers(const Map& map, const ObjectIds& ids)
{
    ObjectIds shown;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (const auto* content = placed.visible ? placed.layer->as<ObjectLayer>() : nullptr)
            content->objects.forEach(ids, [&](const Object& object) { shown.push_back(object.id); });
    }
    std::ranges::sort(shown);
    return shown;
}

/// Where the leading layer takes tiles, or one that is added would.
CellRect areaForTiles(const Editor& editor)
{
    const Grid& grid = editor.map().grid;
    const TileLayer* tiles = currentTiles(editor);
    return paintableArea(grid, tiles ? *tiles : TileLayer{.area = {0, 0, grid.width, grid.height}});
}

void selectAllBut(TileChoices& choices, const CellSet& excepted)
{
    Editor& editor = choices.editor();
    const TileLayer* tiles = currentTiles(editor);
    const CellRect area = tiles ? fillableArea(editor.map(), *tiles) : CellRect{};
    if (!allowed(editor, checkCellsAtOnce(editor.map().grid, area.count())))
        return;
    CellSet cells(area);
    cells.remove(excepted);
    choices.select(std::move(cells));
}

} // namespace

bool paintCells(Editor& editor, std::string label, const std::function<void(TileGrid&)>& change)
{
    return editor.edit(std::move(label), [&](Map& map) {
        return checkCanPaint(editor).and_then([&] { return editCells(map, editor.currentLayer(), change); });
    });
}

bool eraseCells(Editor& editor, std::string label, const CellSet& region)
{
    std::string links;
    const auto eraseObjects = [&](Map& map, const ObjectIds& found) {
        const ObjectIds ids = withoutThoseOnHiddenLayers(map, found);
        links = ids.empty() ? "" : describeLinksTo(map, editor.document().project(), ids);
        removeObjects(map, ids);
    };
    const auto remark = [&] {
        return links.empty() ? "" : Words::tr("Links now lead nowhere: {}. Undo brings the target back.", links);
    };
    return editSelectedLayers(
        editor, std::move(label), region,
        {[&](Layer& layer) { fillCells(layer.as<TileLayer>()->cells, region, {}); }, eraseObjects, remark});
}

void selectAllCells(TileChoices& choices)
{
    selectAllBut(choices, {});
}

void invertCellSelection(TileChoices& choices)
{
    selectAllBut(choices, choices.selection());
}

void moveSelectedCells(TileChoices& choices, CellPos from, CellPos to)
{
    Editor& editor = choices.editor();
    const Grid grid = editor.map().grid;
    const Lattice lattice(grid);
    std::int64_t lost = 0;
    const auto moveCells = [&](Layer& layer) {
        TileLayer& tiles = *layer.as<TileLayer>();
        // A live layer that moves by itself is painted by hand. With its source, only its marks need go along.
        if (spansLayers(editor)) {
            moveMarks(layer, [&](CellPos cell) -> std::optional<CellPos> {
                if (choices.selection().contains(cell))
                    return lattice.carried(cell, from, to);
                return choices.selection().contains(lattice.carried(cell, to, from)) ? std::nullopt
                                                                                     : std::optional(cell);
            });
        }
        const Stamp lifted = stampFrom(tiles.cells, choices.selection());
        fillCells(tiles.cells, choices.selection(), {});
        forEachTile(lifted.cells, [&](CellPos, Gid) { ++lost; });
        lost -= placeStamp(tiles.cells, lifted, lattice.carried(lifted.handle(), from, to), lattice,
                           {paintableArea(grid, tiles)});
    };
    const auto carryObjects = [&](Map& map, const ObjectIds& ids) {
        moveObjects(map, ids, wayBetween(grid, from, to));
    };
    if (editSelectedLayers(editor, Words::tr("Move Tiles"), choices.selection(),
                           {moveCells, carryObjects, [&] { return lostTilesText(lost); }}))
        choices.select(carriedRegion(choices.selection(), from, to, lattice).intersected(areaForTiles(editor)));
}

bool pasteAsStamp(TileChoices& choices, const Cutout& clip)
{
    if (clip.isPlain()) {
        Cutout own = clip;
        if (!choices.editor().edit(Words::tr("Add Tilesets for Pasted Tiles"),
                                   [&](Map& map) { return adoptCells(map, own); }))
            return false;
        choices.setStamp({own.map.layers[0].as<TileLayer>()->cells, own.area});
    } else {
        choices.setVariations({{clip}});
    }
    choices.select({});
    choices.setRandom(false);
    return true;
}

bool pasteCellsInPlace(TileChoices& choices, const Cutout& clip)
{
    Editor& editor = choices.editor();
    const Cutout placed = movedTo(fittedTo(clip, editor.map().grid), clip.handle(), {areaForTiles(editor)});
    if (!layCutouts(choices, Words::tr("Paste Tiles"), {placed}, lostTilesText(clip.tileCount() - placed.tileCount())))
        return false;
    CellSet cells;
    for (const Layer& layer : placed.map.layers) {
        if (const auto* tiles = layer.as<TileLayer>())
            forEachTile(tiles->cells, [&](CellPos cell, Gid) { cells.add(cell); });
    }
    const Projection projection(placed.map.grid);
    placed.map.forEachObject([&](const Layer&, const Object& object) {
        cells.add(nearestCellIn(placed.area, projection.cellAt(anchorOf(placed.map, projection, object))));
    });
    choices.select(std::move(cells));
    return true;
}

} // namespace sightline
