#pragma once

class QWidget;

namespace sightline::ui {

class Workspace;

/// Asks how to rename the selected objects of the current map, or those that match a pattern, and does it in one step.
void showRenameDialog(Workspace& workspace, QWidget* parent);

} // namespace sightline::ui
