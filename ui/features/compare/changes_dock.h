#pragma once

namespace sightline::ui {

class Workbench;

/// The actions that compare a map with its saved file or with git's HEAD, the dock that lists the changes, and their
/// marks on the canvas.
void addComparing(Workbench& bench);

} // namespace sightline::ui
