#pragma once

#include "ui/workspace/per_map.h"

// The rows of the menus and the toolbar that concern objects. Each function adds one subject's.
namespace sightline::ui {

class MapPalette;
class MapView;
class Workbench;

void addObjectTools(Workbench& bench);
/// Cut, copy, paste, duplicate, delete and selecting.
void addObjectClipboardActions(Workbench& bench);
/// Renaming one object or many, editing text in place, and links.
void addObjectNamingActions(Workbench& bench);
void addObjectArrangingActions(Workbench& bench);
void addTemplateActions(Workbench& bench, PerMap<MapPalette>& palettes);
/// Names and links on the canvas, and snapping.
void addObjectViewActions(Workbench& bench);

/// Makes a view outline the selection and take the keys that reorder it. For the canvas and the Game view.
void showObjectEditingIn(Workbench& bench, MapView& view);

[[nodiscard]] bool hasSelectedObjects(Workbench& bench);
[[nodiscard]] bool hasOneSelectedObject(Workbench& bench);
/// The one with the lowest id, or null.
[[nodiscard]] const Object* firstSelectedObject(Workbench& bench);

} // namespace sightline::ui
