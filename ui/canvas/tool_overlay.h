#pragma once

#include "ui/canvas/map_view.h"

namespace sightline::ui {

/// Draws what a tool describes.
void paintOverlay(const OverlayContext& context, const Overlay& overlay);
[[nodiscard]] Qt::CursorShape cursorFor(PointerShape shape);

} // namespace sightline::ui
