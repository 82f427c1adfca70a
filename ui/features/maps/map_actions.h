#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <QStringList>
#include <filesystem>
#include <functional>

// The rows of the menus that concern a map as a whole.
namespace sightline::ui {

class Workbench;

/// With that sheet chosen, unless it is empty.
void askForNewMap(Workbench& bench, const std::filesystem::path& sheet = {});

/// In the order of `LayerFormat`, without the one that only old files have.
[[nodiscard]] QStringList layerFormatNames();

/// For a map like the current one, which gets a file beside it at once. `made` runs with that file, and with the bounds
/// of the map; without it, the map is opened.
void askForMapLike(Workbench& bench, const std::function<Status(const std::filesystem::path&, const Rect&)>& made = {});

} // namespace sightline::ui
