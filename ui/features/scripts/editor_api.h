#pragma once

#include "ui/features/scripts/running_scripts.h"

namespace sightline::ui {

/// The tileset of the current tab, or the one that the Tilesets dock shows.
[[nodiscard]] std::optional<TilesetRef> tilesetInView(Workbench& bench);

} // namespace sightline::ui
