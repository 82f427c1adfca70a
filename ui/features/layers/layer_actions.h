#pragma once

#include "sightline/ids.h"

#include <vector>

namespace sightline {
class Editor;
}

namespace sightline::ui {

void toggleLayersVisible(Editor& editor, const std::vector<LayerId>& ids);
void toggleLayersLocked(Editor& editor, const std::vector<LayerId>& ids);

} // namespace sightline::ui
