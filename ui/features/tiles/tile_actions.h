#pragma once

// The rows of the menus and the toolbar that concern tiles. Each function adds one subject's.
namespace sightline::ui {

class Workbench;

/// Cut, copy, paste, delete and selecting, for when a tile layer is current.
void addTileClipboardActions(Workbench& bench);
/// Replace a Tile Everywhere.
void askToReplaceTile(Workbench& bench);

/// Goes to the stamp brush, unless the current tool paints with the stamp too.
void chooseStampTool(Workbench& bench);
[[nodiscard]] bool hasSelectedCells(Workbench& bench);

} // namespace sightline::ui
