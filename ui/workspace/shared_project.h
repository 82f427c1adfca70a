#pragma once

#include "core/base/signal.h"

namespace sightline::ui {

class Workspace;

/// Saves a map's project with the map, and keeps the open maps of one project agreed on its types for as long as the
/// connections live.
[[nodiscard]] std::vector<Connection> shareProjects(Workspace& workspace);

} // namespace sightline::ui
