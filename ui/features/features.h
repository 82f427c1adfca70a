#pragma once

// Each of these folders adds its actions, tools, docks and overlays to the window through one function, which is named
// after the folder. `MainWindow` calls them.
namespace sightline::ui {

class Workbench;

/// The Rules menu: Automapping, live layers, the rule editor and the dialogs that make rules.
void installAutomap(Workbench& bench);
/// Compares a map with its saved file or with git's HEAD, lists the changes in a dock and marks them on the canvas.
void installCompare(Workbench& bench);
/// Lists the conflicts of a map that git could not merge on the canvas, and settles them.
void installConflicts(Workbench& bench);
/// Shows where doors lead, goes through them, and links them.
void installDoors(Workbench& bench);
/// Exporting for a game's engine: one map, all of a game's, and on each save.
void installExporting(Workbench& bench);

/// Opening, saving and closing, following changes from outside, and the banners about files that are missing or in
/// conflict.
void installFiles(Workbench& bench);
/// Find, for objects, layers and the project's maps, and Find Action. Both open a box over the canvas.
void installFind(Workbench& bench);
/// The Project dock, moving files, and finding and replacing in all maps.
void installGame(Workbench& bench);

/// The Help menu: the list of keys, and About.
void installHelp(Workbench& bench);
/// Undo and Redo.
void installHistory(Workbench& bench);
/// File > Import, which makes a game of an LDtk project.
void installImporting(Workbench& bench);
/// The Layer menu and the Layers dock.
void installLayers(Workbench& bench);
/// New Map, and the rows that change a map as a whole: resize, crop, shift, infinite and the layer format.
void installMaps(Workbench& bench);
/// The object tools, the Object menu, the Palette and Objects docks, and names, links and snapping on the canvas.
void installObjects(Workbench& bench);
/// The Play menu with its tools and docks. Each of its subjects has a subfolder.
void installPlay(Workbench& bench);
void installPreferences(Workbench& bench);
/// The Problems dock, and the checks that fill it.
void installProblems(Workbench& bench);
/// The dock that shows the selected objects, the current layer or the map, whichever the user chose last.
void installProperties(Workbench& bench);
/// Records unsaved work, and offers it back after a crash: on the start page and in the File menu.
void installRecovery(Workbench& bench);
/// Loads Tiled's extensions, shows their actions, tools and dialogs, and adds the console.
void installScripts(Workbench& bench);
/// The Stamps dock, with the stamps that are kept with the game.
void installStamps(Workbench& bench);
/// The brushes, the tools that select cells, the clipboard for tiles, and Replace a Tile Everywhere.
void installTiles(Workbench& bench);
/// The Tilesets dock and the tileset editor; adding, embedding, exporting and removing tilesets.
void installTilesets(Workbench& bench);
/// The dialog for the classes and enums of the current map's project.
void installTypes(Workbench& bench);
/// Zooming, the canvas's switches, the theme and the minimap. The switches are remembered from one run to the next.
void installView(Workbench& bench);

/// The neighbours of a map in its world, the world view, and the Game Map.
void installWorlds(Workbench& bench);

} // namespace sightline::ui
