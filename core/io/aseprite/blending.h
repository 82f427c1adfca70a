#pragma once

#include "core/base/units.h"

// Aseprite's blend modes, in 8 bits and without premultiplying, so that they round as its own pictures do.
namespace sightline::aseprite {

/// In the order of their numbers in a file.
enum class Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// `value` times `share` / 255, rounded.
[[nodiscard]] constexpr int scaled(int value, int share)
{
    const int product = value * share + 128;
    return (product + (product >> 8)) >> 8;
}

/// What `below` becomes when `above` is laid on it. `opacity` is from 0 to 255.
[[nodiscard]] Color blended(Color below, Color above, Blend mode, int opacity);

} // namespace sightline::aseprite
