#pragma once

namespace sightline::ui {

class Workbench;

/// Records unsaved work, and offers it back after a crash: on the start page and in the File menu.
void installRecovery(Workbench& bench);

} // namespace sightline::ui
