#pragma once

namespace sightline::ui {

class Workbench;

/// Asks how to rename the selected objects of the current map, or those that match a pattern, and does it in one step.
void showRenameDialog(Workbench& bench);

} // namespace sightline::ui
