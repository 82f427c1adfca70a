#pragma once

#include "core/base/signal.h"

namespace sightline::ui {

class Workspace;

/// Saves the external tilesets that were edited along with their map, and has every open map that uses the same file
/// follow each edit, as a step of its own. That lasts as long as the connections.
[[nodiscard]] std::vector<Connection> shareTilesets(Workspace& workspace);

} // namespace sightline::ui
