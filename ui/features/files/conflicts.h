#pragma once

#include "core/store/combine.h"
#include "ui/workspace/open_map.h"

namespace sightline::ui {

class Workbench;

/// Makes `combined` the map's state, as one undo step that keeps the selection, and asks about its conflicts. `bytes`
/// is as for `Document::reload`.
void takeIn(Workbench& bench, OpenMap& open, const QString& label, Combined combined, std::size_t bytes = 0);

/// Asks again, and returns true, if saving to `file` would settle a conflict that the user has not.
[[nodiscard]] bool mustSettleConflicts(Workbench& bench, OpenMap& open, const std::filesystem::path& file);
void dropConflicts(OpenMap& open);

} // namespace sightline::ui
