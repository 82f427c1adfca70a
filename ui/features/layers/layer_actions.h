#pragma once

#include "sightline/ids.h"

namespace sightline {
class Editor;
}

namespace sightline::ui {

class Workbench;

/// Adding, arranging, choosing, showing and locking layers.
void addLayerActions(Workbench& bench);

void toggleLayerVisible(Editor& editor, LayerId id);
void toggleLayerLocked(Editor& editor, LayerId id);

} // namespace sightline::ui
