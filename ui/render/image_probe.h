#pragma once

#include "core/io/map_file.h"
#include "core/play/solids/solids.h"

class QImage;

namespace sightline::ui {

/// Load options with which `core` learns the real sizes of images, from their headers.
[[nodiscard]] LoadOptions probingImages();

/// Gives `core` the opacity of tiles. It keeps the images that it has read, so a later change to one goes unseen.
[[nodiscard]] OpacityReader readingOpacity();
/// Of a whole picture.
[[nodiscard]] Opacity opacityOf(const QImage& picture);

} // namespace sightline::ui
