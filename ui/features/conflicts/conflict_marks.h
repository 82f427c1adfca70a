#pragma once

#include "core/diff/conflicted_map.h"
#include "ui/canvas/map_view.h"

namespace sightline::ui {

/// Frames the open conflicts and the current one, each with the number of its row.
void paintConflictMarks(const OverlayContext& context, const Settlement& settlement,
                        std::optional<std::size_t> current);

} // namespace sightline::ui
