#pragma once

#include "core/base/signal.h"
#include "core/model/map.h"

namespace sightline::ui {

class Workspace;

/// The index of the tileset that `map` has from the same file.
[[nodiscard]] std::optional<std::size_t> twinOf(const TilesetRef& used, const Map& map);
/// Before an external tileset joins a map: makes it what the open maps have, or else what its file holds. An older copy
/// would be saved over both.
void catchUpTileset(const Workspace& workspace, TilesetRef& used);

/// Saves the external tilesets that were edited along with their map, and has every open map that uses the same file
/// follow each edit, as a step of its own. That lasts as long as the connections.
[[nodiscard]] std::vector<Connection> shareTilesets(Workspace& workspace);

} // namespace sightline::ui
