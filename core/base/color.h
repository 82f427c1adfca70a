#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sightline {

/// Not premultiplied.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

inline constexpr Color white{255, 255, 255, 255};

/// Reads `#RGB`, `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
[[nodiscard]] std::optional<Color> parseColor(std::string_view text);
/// `#rrggbb`, or `#aarrggbb` if not opaque.
[[nodiscard]] std::string toString(Color color);
[[nodiscard]] Color operator*(Color a, Color b);

} // namespace sightline
