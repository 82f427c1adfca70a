#pragma once

#include "core/io/aseprite/sprite.h"

namespace sightline::aseprite {

/// The sprite's shown layers as one picture, row by row from the top.
[[nodiscard]] Result<std::vector<Color>> flatten(const Sprite& sprite);

} // namespace sightline::aseprite
