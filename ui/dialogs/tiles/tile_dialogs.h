#pragma once

#include <QStringList>
#include <filesystem>

// The commands for maps and tilesets that ask something first.
namespace sightline::ui {

class Workbench;

/// With that sheet chosen, unless it is empty.
void askForNewMap(Workbench& bench, const std::filesystem::path& sheet = {});
/// New, resize, crop, shift, infinite, layer format, and replacing a tile.
void addMapActions(Workbench& bench);
/// Adding, editing, embedding, exporting and removing; and what a dropped image or tileset does.
void addTilesetActions(Workbench& bench);
void askToReplaceTile(Workbench& bench);

/// In the order of `LayerFormat`, without the one that only old files have.
[[nodiscard]] QStringList layerFormatNames();

} // namespace sightline::ui
