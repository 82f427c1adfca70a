#pragma once

#include "sightline/units.h"

#include <optional>
#include <string>
#include <string_view>

namespace sightline {

inline constexpr Color white{255, 255, 255, 255};

/// Reads `#RGB`, `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);
/// `#rrggbb`, or `#aarrggbb` if not opaque.
[[nodiscard]] std::string toString(Color color);
[[nodiscard]] Color operator*(Color a, Color b);

} // namespace sightline
