#pragma once

namespace sightline::ui {

class Workbench;

/// Zooming, the canvas's switches and the theme. The switches are remembered from one run to the next.
void addViewActions(Workbench& bench);

} // namespace sightline::ui
