#pragma once

#include "ui/canvas/map_view.h"

namespace sightline::ui {

/// The edges of the current layer's cells, in any orientation. They fade out as the cells get too small to tell apart.
void paintGrid(const OverlayContext& context);

} // namespace sightline::ui
