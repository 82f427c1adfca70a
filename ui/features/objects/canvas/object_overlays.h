#pragma once

#include "core/objects/tools/markings.h"
#include "ui/canvas/map_view.h"

namespace sightline::ui {

[[nodiscard]] ViewPort viewPortOf(const OverlayContext& context);

/// On each shape whose class has one.
void paintClassIcons(const OverlayContext& context);
void paintSelection(const OverlayContext& context);
void paintShapeOutlines(const OverlayContext& context);

/// The arrows of one map.
struct MapLinks : LinkArrows {
    explicit MapLinks(OpenMap& open) : LinkArrows(open.editor()) {}
};
/// Names go between the two, so that no line strikes one through and none hides where an arrow ends.
enum class LinkPart { Line, Head };
void paintLinks(const OverlayContext& context, MapLinks& links, LinkPart part);

} // namespace sightline::ui
