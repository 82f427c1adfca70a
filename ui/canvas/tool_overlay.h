#pragma once

#include "ui/canvas/map_view.h"

namespace sightline::ui {

/// Draws what a tool describes.
void paintOverlay(const OverlayContext& context, const Overlay& overlay);
[[nodiscard]] Qt::CursorShape cursorFor(PointerShape shape);
/// No less than the part of the view that `paintOverlay` paints on.
[[nodiscard]] QRect areaOfOverlay(const Overlay& overlay, const Map& map, const ViewTransform& transform);

} // namespace sightline::ui
