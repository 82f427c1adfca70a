#pragma once

// Each feature adds its actions, tools, docks and overlays to the window through one function, in `features/`.
namespace sightline::ui {

class Workbench;

void installFrame(Workbench& bench);
void installObjectEditing(Workbench& bench);
void installInspectors(Workbench& bench);
void installPlay(Workbench& bench);
void installTileEditing(Workbench& bench);
void installSafety(Workbench& bench);

} // namespace sightline::ui
