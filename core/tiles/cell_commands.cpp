#include "core/tiles/cell_commands.h"

#include "core/base/words.h"
#include "core/objects/tools/layer_access.h"

namespace sightline {
namespace {

/// Places the stamp on the current layer's `cells`, and says so if the map's edge cut tiles off.
void placeWholeStamp(Editor& editor, TileGrid& cells, const Stamp& stamp, CellPos at)
{
    const Grid& grid = editor.map().grid;
    std::int64_t lost = -placeStamp(cells, stamp, at, Lattice(grid), {paintableArea(grid, *currentTiles(editor))});
    forEachTile(stamp.cells, [&](CellPos, Gid) { ++lost; });
    if (lost > 0)
        editor.notice.notify(Words::trCount("{} tile fell outside the map.", "{} tiles fell outside the map.", lost));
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

const TileLayer* currentTiles(const Editor& editor)
{
    const Layer* layer = editor.map().findLayer(editor.currentLayer());
    return layer ? layer->as<TileLayer>() : nullptr;
}

Status checkCanPaint(const Editor& editor)
{
    const auto placed = placedLayer(editor.map(), editor.currentLayer());
    if (!placed || !placed->layer->as<TileLayer>())
        return failure(Words::tr("Tiles go on a tile layer; select one in Layers, or add one."));
    return checkLayerIsOpen(editor.map(), *placed).and_then([&] { return checkUndamaged(*placed->layer); });
}

bool paintCells(Editor& editor, std::string label, const std::function<void(TileGrid&)>& change)
{
    return editor.edit(std::move(label), [&](Map& map) {
        return checkCanPaint(editor).and_then([&] { return editCells(map, editor.currentLayer(), change); });
    });
}

void selectAllCells(TileChoices& choices)
{
    selectAllBut(choices, {});
}

void invertCellSelection(TileChoices& choices)
{
    selectAllBut(choices, choices.selection());
}

TileClip copyCells(const TileChoices& choices)
{
    const TileLayer* tiles = currentTiles(choices.editor());
    return tiles ? TileClip{stampFrom(tiles->cells, choices.selection()), choices.editor().map().tilesets} : TileClip{};
}

bool eraseSelectedCells(TileChoices& choices, std::string label)
{
    return paintCells(choices.editor(), std::move(label),
                      [&](TileGrid& cells) { fillCells(cells, choices.selection(), {}); });
}

void moveSelectedCells(TileChoices& choices, CellPos from, CellPos to)
{
    Editor& editor = choices.editor();
    const Lattice lattice(editor.map().grid);
    const bool moved = paintCells(editor, Words::tr("Move Tiles"), [&](TileGrid& cells) {
        const Stamp lifted = stampFrom(cells, choices.selection());
        fillCells(cells, choices.selection(), {});
        placeWholeStamp(editor, cells, lifted, lattice.carried(lifted.handle(), from, to));
    });
    if (moved) {
        choices.select(carriedRegion(choices.selection(), from, to, lattice)
                           .intersected(paintableArea(editor.map().grid, *currentTiles(editor))));
    }
}

bool pasteAsStamp(TileChoices& choices, const TileClip& clip)
{
    Stamp stamp;
    const bool adopted = choices.editor().edit(Words::tr("Add Tilesets for Pasted Tiles"), [&](Map& map) {
        return adoptClip(map, clip).map([&](Stamp own) { stamp = std::move(own); });
    });
    if (adopted) {
        choices.select({});
        choices.setRandom(false);
        choices.setStamp(std::move(stamp));
    }
    return adopted;
}

bool pasteCellsInPlace(TileChoices& choices, const TileClip& clip)
{
    Editor& editor = choices.editor();
    const bool pasted = editor.edit(Words::tr("Paste Tiles"), [&](Map& map) {
        return checkCanPaint(editor).and_then([&] { return adoptClip(map, clip); }).and_then([&](const Stamp& stamp) {
            return editCells(map, editor.currentLayer(),
                             [&](TileGrid& cells) { placeWholeStamp(editor, cells, stamp, stamp.handle()); });
        });
    });
    if (pasted) {
        CellSet cells;
        forEachTile(clip.stamp.cells, [&](CellPos cell, Gid) { cells.add(cell); });
        choices.select(cells.intersected(paintableArea(editor.map().grid, *currentTiles(editor))));
    }
    return pasted;
}

} // namespace sightline
