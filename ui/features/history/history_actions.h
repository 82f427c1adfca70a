#pragma once

namespace sightline::ui {

class Workbench;

/// Undo and Redo.
void addHistoryActions(Workbench& bench);

} // namespace sightline::ui
