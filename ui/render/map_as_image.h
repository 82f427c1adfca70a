#pragma once

#include "ui/render/image_store.h"

// A map may stand wherever an image does, as in Tiled, where its parts then serve as larger tiles.
namespace sightline::ui {

/// Refuses a map whose images, or theirs, lead in a circle.
[[nodiscard]] Result<Map> loadMapAsImage(const std::filesystem::path& file);
[[nodiscard]] Result<PixelSize> sizeAsImage(const Map& map);
/// Its visible layers on its background colour; null if the memory is short. `parts` gets the map's images.
[[nodiscard]] QImage drawMapAsImage(const Map& map, ImageStore& parts);

} // namespace sightline::ui
