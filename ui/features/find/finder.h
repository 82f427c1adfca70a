#pragma once

namespace sightline::ui {

class Workbench;

/// Adds Find, for objects, layers and the project's maps, and Find Action. Both open a box over the canvas.
void addFinder(Workbench& bench);

} // namespace sightline::ui
