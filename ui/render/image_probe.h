#pragma once

#include "core/io/map_file.h"

namespace sightline::ui {

/// Load options with which `core` learns the real sizes of images, from their headers.
[[nodiscard]] LoadOptions probingImages();

} // namespace sightline::ui
