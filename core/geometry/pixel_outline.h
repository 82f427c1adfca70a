#pragma once

#include "core/base/units.h"

#include <cstdint>

#include <vector>

namespace sightline {

/// How opaque each pixel of a picture is, row by row. Without pixels, the picture could not be read.
struct Opacity {
    PixelSize size{};
    std::vector<std::uint8_t> alpha{};
};

struct PixelOutline {
    /// Clockwise. A slope has three or four corners, and anything else those of its box. Empty if nothing shows.
    std::vector<Point> corners{};
    bool isBox = true;
    bool isFilled = false; ///< The pixels leave hardly any of it bare, so it is their very shape.
};

/// The shape of the pixels that are at least `least` opaque.
[[nodiscard]] PixelOutline outlineOfPixels(const Opacity& picture, std::uint8_t least);

} // namespace sightline
