#include "core/io/aseprite/blending.h"

#include <array>

namespace sightline::aseprite {
namespace {

/// Red, green and blue, from 0 to 1.
using Shades = std::array<double, 3>;

template <typename Mix>
Color channelByChannel(Color below, Color above, int alpha, const Mix& mix)
{
    const auto channel = [&](int under, int over) { return static_cast<std::uint8_t>(mix(under, over)); };
    return {channel(below.red, above.red), channel(below.green, above.green), channel(below.blue, above.blue),
            static_cast<std::uint8_t>(alpha)};
}

int screened(int below, int above)
{
    return below + above - scaled(below, above);
}

int hardLit(int below, int above)
{
    return above < 128 ? scaled(below, 2 * above) : screened(below, 2 * above - 255);
}

int softLit(int below, int above)
{
    const double base = below / 255.0;
    const double light = above / 255.0;
    const double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double lit =
        light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base) : base + (2 * light - 1) * (brightest - base);
    return static_cast<int>(std::lround(lit * 255));
}

/// The quotient as a share of 255, and no more than that.
int divided(int part, int whole)
{
    if (part == 0)
        return 0;
    return part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

int mixedChannel(int below, int above, Blend mode)
{
    switch (mode) {
    case Blend::Multiply:
        return scaled(below, above);
    case Blend::Screen:
        return screened(below, above);
    case Blend::Overlay:
        return hardLit(above, below);
    case Blend::Darken:
        return std::min(below, above);
    case Blend::Lighten:
        return std::max(below, above);
    case Blend::ColorDodge:
        return divided(below, 255 - above);
    case Blend::ColorBurn:
        return 255 - divided(255 - below, above);
    case Blend::HardLight:
        return hardLit(below, above);
    case Blend::SoftLight:
        return softLit(below, above);
    case Blend::Difference:
        return std::abs(below - above);
    case Blend::Exclusion:
        return below + above - 2 * scaled(below, above);
    case Blend::Addition:
        return std::min(below + above, 255);
    case Blend::Subtract:
        return std::max(below - above, 0);
    case Blend::Divide:
        return divided(below, above);
    default:
        return above;
    }
}

Shades shadesOf(Color color)
{
    return {color.red / 255.0, color.green / 255.0, color.blue / 255.0};
}

double luminosityOf(const Shades& color)
{
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturationOf(const Shades& color)
{
    return std::ranges::max(color) - std::ranges::min(color);
}

Shades withLuminosity(Shades color, double wanted)
{
    const double lift = wanted - luminosityOf(color);
    for (double& shade : color)
        shade += lift;
    const double grey = luminosityOf(color);
    const auto [lowest, highest] = std::ranges::minmax(color);
    for (double& shade : color) {
        if (lowest < 0 && grey > lowest)
            shade = grey + (shade - grey) * grey / (grey - lowest);
        if (highest > 1 && highest > grey)
            shade = grey + (shade - grey) * (1 - grey) / (highest - grey);
    }
    return color;
}

Shades withSaturation(const Shades& color, double wanted)
{
    const auto [lowest, highest] = std::ranges::minmax(color);
    Shades result{};
    for (std::size_t index = 0; index < color.size() && highest > lowest; ++index)
        result[index] = color[index] == highest ? wanted : (color[index] - lowest) * wanted / (highest - lowest);
    // Aseprite departs from the usual formula here: if green ties with another channel for the lowest, the first of
    // the two keeps its value.
    if (color[1] == lowest && (color[0] == lowest || color[2] == lowest)) {
        const std::size_t first = color[0] == lowest ? 0 : 1;
        result[first] = color[first];
    }
    return result;
}

/// For the modes that do not treat each channel by itself.
Shades mixedShades(const Shades& below, const Shades& above, Blend mode)
{
    switch (mode) {
    case Blend::Hue:
        return withLuminosity(withSaturation(above, saturationOf(below)), luminosityOf(below));
    case Blend::Saturation:
        return withLuminosity(withSaturation(below, saturationOf(above)), luminosityOf(below));
    case Blend::Color:
        return withLuminosity(above, luminosityOf(below));
    default:
        return withLuminosity(below, luminosityOf(above));
    }
}

/// The colour that the mode makes of the two, with the alpha of `above`.
Color mixedColor(Color below, Color above, Blend mode)
{
    if (mode < Blend::Hue || mode > Blend::Luminosity) {
        return channelByChannel(below, above, above.alpha,
                                [mode](int under, int over) { return mixedChannel(under, over, mode); });
    }
    const Shades mixed = mixedShades(shadesOf(below), shadesOf(above), mode);
    const auto channel = [](double shade) { return static_cast<std::uint8_t>(std::clamp(255 * shade, 0.0, 255.0)); };
    return {channel(mixed[0]), channel(mixed[1]), channel(mixed[2]), above.alpha};
}

/// `below` must not be transparent.
Color covered(Color below, Color above, int cover)
{
    const int alpha = screened(below.alpha, cover);
    return channelByChannel(below, above, alpha,
                            [&](int under, int over) { return under + (over - under) * cover / alpha; });
}

Color between(Color from, Color to, int share)
{
    return channelByChannel(from, to, from.alpha,
                            [&](int start, int end) { return start + scaled(end - start, share); });
}

} // namespace

Color blended(Color below, Color above, Blend mode, int opacity)
{
    const int cover = scaled(above.alpha, opacity);
    if (cover == 0)
        return below;
    if (below.alpha == 0 || (cover == 255 && mode == Blend::Normal))
        return {above.red, above.green, above.blue, static_cast<std::uint8_t>(cover)};
    const Color plain = covered(below, above, cover);
    if (mode == Blend::Normal)
        return plain;
    // The less there is below to mix with, the more the result is that of the normal mode.
    const Color mixed = covered(below, mixedColor(below, above, mode), cover);
    return between(between(plain, mixed, below.alpha), mixed, scaled(below.alpha, cover));
}

} // namespace sightline::aseprite
