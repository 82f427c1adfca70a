#pragma once

namespace sightline::ui {

class Workbench;

/// Applies the stored style of the grid, and adds the action that opens Preferences.
void addPreferences(Workbench& bench);

} // namespace sightline::ui
