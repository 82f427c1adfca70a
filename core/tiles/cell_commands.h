#pragma once

#include "core/tiles/selected_layers.h"

// What the menus do with the selected layers and the selected cells. A refusal goes to the editor's `notice`.
namespace sightline {

/// Runs `change` on the current layer's cells, if it takes tiles. Returns whether it did.
bool paintCells(Editor& editor, std::string label, const std::function<void(TileGrid&)>& change);
/// Erases the tiles and the objects of all selected layers there. Returns whether it did.
bool eraseCells(Editor& editor, std::string label, const CellSet& region);

void selectAllCells(TileChoices& choices);
void invertCellSelection(TileChoices& choices);
/// Moves the tiles, the objects and the selection with them, so that the cell `from` comes to `to`.
void moveSelectedCells(TileChoices& choices, CellPos from, CellPos to);

/// Makes the clip the stamp. For a plain one, adding the tilesets that it needs is an undo step.
bool pasteAsStamp(TileChoices& choices, const Cutout& clip);
/// Puts the clip in the cells that it was copied from, and selects them.
bool pasteCellsInPlace(TileChoices& choices, const Cutout& clip);

} // namespace sightline
