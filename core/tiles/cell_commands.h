#pragma once

#include "core/tiles/tile_choices.h"

// What the menus do with the current tile layer and the selected cells. A refusal goes to the editor's `notice`.
namespace sightline {

/// Null if the current layer is of another kind.
[[nodiscard]] const TileLayer* currentTiles(const Editor& editor);
/// Says why the current layer takes no tiles: it is of another kind, locked, hidden or damaged.
[[nodiscard]] Status checkCanPaint(const Editor& editor);
/// Runs `change` on the current layer's cells, if it takes tiles. Returns whether it did.
bool paintCells(Editor& editor, std::string label, const std::function<void(TileGrid&)>& change);

void selectAllCells(TileChoices& choices);
void invertCellSelection(TileChoices& choices);
[[nodiscard]] TileClip copyCells(const TileChoices& choices);
bool eraseSelectedCells(TileChoices& choices, std::string label);
/// Moves the tiles and the selection with them, so that the cell `from` comes to `to`.
void moveSelectedCells(TileChoices& choices, CellPos from, CellPos to);

/// Makes the clip the stamp. Adding the tilesets that it needs is an undo step.
bool pasteAsStamp(TileChoices& choices, const TileClip& clip);
/// Puts the tiles in the cells that they were copied from, and selects them.
bool pasteCellsInPlace(TileChoices& choices, const TileClip& clip);

} // namespace sightline
