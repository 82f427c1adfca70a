#pragma once

namespace sightline::ui {

class Workbench;

/// Adds the dock that shows the selected objects, the current layer or the map, whichever the user chose last.
void addPropertiesDock(Workbench& bench);

} // namespace sightline::ui
