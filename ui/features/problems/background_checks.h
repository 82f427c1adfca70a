#pragma once

#include "core/base/signal.h"

namespace sightline::ui {

class Workspace;

/// While the connections live, checks each map on another thread when it is opened or saved and shortly after each
/// edit, and lists the findings among its problems.
[[nodiscard]] std::vector<Connection> checkInBackground(Workspace& workspace);

} // namespace sightline::ui
