#pragma once

namespace sightline::ui {

class Workbench;

/// Adds the action that opens the editor for the classes and enums of the current map's project.
void addTypesDialog(Workbench& bench);

} // namespace sightline::ui
