#pragma once

namespace sightline::ui {

class Workbench;

/// Adds the dock that lists the map's objects, with a filter. Its selection is the canvas's.
void addObjectsDock(Workbench& bench);

} // namespace sightline::ui
