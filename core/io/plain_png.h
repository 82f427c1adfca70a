#pragma once

#include "core/base/units.h"

#include <span>
#include <string>

namespace sightline {

/// The bytes of a PNG file, for the small pictures that `core` draws itself. `pixels` go row by row.
[[nodiscard]] std::string plainPng(PixelSize size, std::span<const Color> pixels);

} // namespace sightline
