#include "core/base/color.h"

#include <charconv>
#include <fmt/format.h>

namespace sightline {

std::optional<Color> parseColor(std::string_view text)
{
    if (text.starts_with('#'))
        text.remove_prefix(1);
    std::uint32_t bits = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), bits, 16);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    const auto digit = [bits](int shift) { return static_cast<std::uint8_t>((bits >> shift & 15U) * 17); };
    switch (text.size()) {
    case 3:
        return Color{digit(8), digit(4), digit(0)};
    case 6:
        return Color{byte(16), byte(8), byte(0)};
    case 8:
        return Color{byte(16), byte(8), byte(0), byte(24)};
    default:
        return std::nullopt;
    }
}

std::string toString(Color color)
{
    const std::string alpha = color.alpha == 255 ? "" : fmt::format("{:02x}", color.alpha);
    return fmt::format("#{}{:02x}{:02x}{:02x}", alpha, color.red, color.green, color.blue);
}

Color operator*(Color a, Color b)
{
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

} // namespace sightline
