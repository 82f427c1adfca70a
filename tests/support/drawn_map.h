#pragma once

#include "core/geometry/pixel_outline.h"
#include "core/model/map.h"

#include <string>
#include <vector>

// Maps of 16-pixel cells whose layers are drawn in letters. A digit is the tile of that id in the tileset `sheet`.
namespace sightline::test {

using Rows = std::vector<std::string>;

/// Tile layers by name, bottom first, and on top of them the empty object layer `things`.
[[nodiscard]] Map drawMap(const std::vector<std::pair<std::string, Rows>>& layers);
/// Each property is `name=value`.
[[nodiscard]] Properties propertiesFrom(const std::vector<std::string>& properties);
void setTileProperties(Map& map, int tile, const std::vector<std::string>& properties);
/// The pixels of `sheet`: tile 2 is a slope that rises to the right, 3 the lower half, and 4 blank. The rest are whole.
[[nodiscard]] Opacity opacityOfSheet(const Image& image, const PixelRect& part);

} // namespace sightline::test
