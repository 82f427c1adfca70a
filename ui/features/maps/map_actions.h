#pragma once

#include <QStringList>
#include <filesystem>

// The rows of the menus that concern a map as a whole.
namespace sightline::ui {

class Workbench;

/// With that sheet chosen, unless it is empty.
void askForNewMap(Workbench& bench, const std::filesystem::path& sheet = {});

/// In the order of `LayerFormat`, without the one that only old files have.
[[nodiscard]] QStringList layerFormatNames();

} // namespace sightline::ui
