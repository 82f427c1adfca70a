#pragma once

namespace sightline::ui {

class Workbench;

/// Undo and Redo.
void installHistory(Workbench& bench);

} // namespace sightline::ui
