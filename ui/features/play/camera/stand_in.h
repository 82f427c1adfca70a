#pragma once

#include "ui/features/play/games.h"
#include "ui/workbench/workbench.h"

#include <functional>

namespace sightline::ui {

/// While `isShown`, the canvas shows the stand-in of a map that has no player, and the select tool drags it.
void addStandIn(Workbench& bench, Games& games, const std::function<bool()>& isShown);

} // namespace sightline::ui
