#pragma once

#include "core/base/color.h"
#include "core/base/units.h"

#include <span>

class QImage;

// The loops in which drawing spends its time. They use the widest vector instructions that the processor has.
namespace sightline::ui {

/// Premultiplied 0xAARRGGBB.
using Pixel = std::uint32_t;

/// A rectangle of pixels that someone else owns.
template <typename Value>
struct PixelSpan {
    Value* first = nullptr;
    int width = 0;
    int height = 0;
    int stride = 0; ///< Pixels from one row to the next.

    [[nodiscard]] Value* row(int y) const { return first + std::ptrdiff_t{y} * stride; }
    /// `part` lies inside.
    [[nodiscard]] PixelSpan cut(const PixelRect& part) const
    {
        return {row(part.y) + part.x, part.width, part.height, stride};
    }
};
using Pixels = PixelSpan<Pixel>;
using ConstPixels = PixelSpan<const Pixel>;

/// Of an image with 32 bits for each pixel.
[[nodiscard]] ConstPixels pixelsOf(const QImage& image);
[[nodiscard]] Pixels writablePixelsOf(QImage& image);
/// An image whose pixels are those of `image` itself. `part` lies inside it.
[[nodiscard]] QImage partOf(QImage& image, const PixelRect& part);
/// Premultiplied, with undefined contents. Throws `std::bad_alloc`, where Qt would give a null image.
[[nodiscard]] QImage allocateImage(PixelSize size);

/// Pixels to lay over a target. They may stick out of it.
struct Blit {
    ConstPixels source{};
    int x = 0;
    int y = 0;
    bool replaces = false; ///< Copy instead of blending: the same thing if `source` is opaque, and faster.
};

void blitAll(const Pixels& target, std::span<const Blit> blits);
/// Brings the pixels into the processor's cache row by row, which is much quicker than tile by tile.
void prefetch(const Pixels& pixels);
/// Lays one colour over the part of `area` that is inside the target.
void blendColor(const Pixels& target, const PixelRect& area, Pixel color);
/// Fills `target` with `part` of `source`, each pixel being the average of the area that it covers.
void resample(const ConstPixels& source, const Rect& part, const Pixels& target);

enum class PixelCover { Empty, Partial, Opaque };
[[nodiscard]] PixelCover coverOf(const ConstPixels& pixels);

/// Each channel times `factor` / 255.
[[nodiscard]] constexpr Pixel scaled(Pixel pixel, std::uint32_t factor)
{
    const auto pair = [factor](Pixel channels) {
        const Pixel product = (channels & 0x00FF00FF) * factor + 0x00800080;
        return (product + (product >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
    };
    return pair(pixel) | pair(pixel >> 8) << 8;
}
/// The plain form of what `blitAll` and `blendColor` do to each pixel.
[[nodiscard]] constexpr Pixel blended(Pixel below, Pixel above)
{
    return above + scaled(below, 255 - (above >> 24));
}
/// 0 to 1 as 0 to 255.
[[nodiscard]] constexpr std::uint8_t toAlpha(double opacity)
{
    return static_cast<std::uint8_t>(opacity >= 1 ? 255 : opacity > 0 ? (opacity * 510 + 1) / 2 : 0);
}
[[nodiscard]] constexpr Pixel toPixel(Color color, double opacity = 1)
{
    return scaled(0xFF000000U | Pixel{color.red} << 16 | Pixel{color.green} << 8 | color.blue,
                  toAlpha(opacity * color.alpha / 255));
}

} // namespace sightline::ui
