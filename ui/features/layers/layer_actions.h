#pragma once

#include "sightline/ids.h"

namespace sightline {
class Editor;
}

namespace sightline::ui {

void toggleLayerVisible(Editor& editor, LayerId id);
void toggleLayerLocked(Editor& editor, LayerId id);

} // namespace sightline::ui
