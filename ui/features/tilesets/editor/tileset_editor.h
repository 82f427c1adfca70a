#pragma once

#include "core/tilesets/tileset_edits.h"

class QString;
class QWidget;

namespace sightline::ui {

class OpenMap;
class Workbench;

/// Opens a window beside the map for one of the current map's tilesets. Its edits are steps of that map, and it closes
/// when another map becomes current.
void showTilesetEditor(Workbench& bench, TilesetId id, bool atTerrain = false);
/// Shows the same editor in the tab of a tileset that was opened by itself.
void addTilesetPage(Workbench& bench);

/// Lets the user choose images for a collection; none if they gave up.
[[nodiscard]] Result<std::vector<Image>> askForTileImages(QWidget* parent, const OpenMap& open);
/// Asks whether to remove something that the map uses; what it does not use needs no asking.
[[nodiscard]] bool confirmRemoval(QWidget* parent, const QString& name, const TileUses& uses, bool inAllMaps = false);

} // namespace sightline::ui
