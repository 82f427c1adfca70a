#include "ui/render/pixels/pixel_loops.h"

#include "core/platform/files.h"
#include "ui/render/pixels/prefetch.h"

#include <QImage>
#include <QVarLengthArray>
#include <cstring>
#include <optional>

// The compiler makes a version of such a function for each target, and the loader picks one for this processor. Clang
// refuses that for a function that has been declared without it and then used.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define FOR_EACH_PROCESSOR __attribute__((target_clones("avx2", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

#ifdef __GNUC__
#define ALWAYS_INLINED __attribute__((always_inline))
#else
#define ALWAYS_INLINED
#endif

namespace sightline::ui {
namespace {

#ifdef __GNUC__
/// `count` pixels in one register, as whole pixels and as the 16-bit halves in which channels are multiplied.
template <int count>
struct Lanes {
    using Whole [[gnu::vector_size(count * 4)]] = std::uint32_t;
    using Halves [[gnu::vector_size(count * 4)]] = std::uint16_t;

    [[gnu::always_inline]] static void blend(Pixel* target, const Pixel* source)
    {
        Whole above;
        Halves below;
        std::memcpy(&above, source, sizeof above);
        std::memcpy(&below, target, sizeof below);
        const Whole clearness = ~above >> 24;
        const Halves factor = reinterpret_cast<Halves>(clearness | clearness << 16);
        const Halves low = (below & 0xFF) * factor + 0x80;
        const Halves high = (below >> 8) * factor + 0x80;
        above += reinterpret_cast<Whole>((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xFF00));
        std::memcpy(target, &above, sizeof above);
    }

    /// Of a column of pixels for each lane. The weights add up to 256.
    [[gnu::always_inline]] static void weigh(Pixel* target, const Pixel* source, int stride,
                                             std::span<const std::uint16_t> weights)
    {
        Halves low = Halves{} + 0x80;
        Halves high = low;
        for (const std::uint16_t weight : weights) {
            Halves pixels;
            std::memcpy(&pixels, source, sizeof pixels);
            low += (pixels & 0xFF) * weight;
            high += (pixels >> 8) * weight;
            source += stride;
        }
        low = low >> 8 | (high & 0xFF00);
        std::memcpy(target, &low, sizeof low);
    }
};
#else
/// The same for a compiler without vector types, one pixel at a time.
template <int count>
struct Lanes {
    static void blend(Pixel* target, const Pixel* source)
    {
        for (int x = 0; x < count; ++x)
            target[x] = blended(target[x], source[x]);
    }

    static void weigh(Pixel* target, const Pixel* source, int stride, std::span<const std::uint16_t> weights)
    {
        for (int x = 0; x < count; ++x) {
            Pixel low = 0x800080;
            Pixel high = low;
            const Pixel* pixel = source + x;
            for (const std::uint16_t weight : weights) {
                low += (*pixel & 0xFF00FF) * weight;
                high += (*pixel >> 8 & 0xFF00FF) * weight;
                pixel += stride;
            }
            target[x] = (low >> 8 & 0xFF00FF) | (high & 0xFF00FF00);
        }
    }
};
#endif

/// Covers a row with as few registers as will do: `apply<count>(x)` handles `count` pixels.
template <typename Apply>
[[gnu::always_inline]] inline void inLanes(int width, const Apply& apply)
{
    int x = 0;
    for (; x + 8 <= width; x += 8)
        apply.template operator()<8>(x);
    if (width & 4) {
        apply.template operator()<4>(x);
        x += 4;
    }
    if (width & 2) {
        apply.template operator()<2>(x);
        x += 2;
    }
    if (width & 1)
        apply.template operator()<1>(x);
}

template <int count>
[[gnu::always_inline]] inline void blendLanes(Pixel* target, const Pixel* source)
{
    if constexpr (count == 1)
        *target = blended(*target, *source);
    else
        Lanes<count>::blend(target, source);
}

[[gnu::always_inline]] inline void blitRows(Pixel* target, int stride, const ConstPixels& source, int width,
                                            bool replaces)
{
    const Pixel* from = source.first;
    if (replaces) {
        for (int y = 0; y < source.height; ++y, target += stride, from += source.stride) {
            inLanes(width,
                    [&]<int count>(int x) ALWAYS_INLINED { std::memcpy(target + x, from + x, count * sizeof(Pixel)); });
        }
    } else {
        for (int y = 0; y < source.height; ++y, target += stride, from += source.stride) {
            inLanes(width, [&]<int count>(int x) ALWAYS_INLINED { blendLanes<count>(target + x, from + x); });
        }
    }
}

PixelRect clippedTo(const Pixels& target, const PixelRect& area)
{
    const int left = std::max(area.x, 0);
    const int top = std::max(area.y, 0);
    return {left, top, std::min(area.x + area.width, target.width) - left,
            std::min(area.y + area.height, target.height) - top};
}

/// For each target pixel along one axis, the source pixels that it covers and their shares of 256.
class Footprints {
public:
    Footprints(double start, double length, int sourceSize, int count)
    {
        const double step = length / count;
        for (int index = 0; index < count; ++index) {
            const double from = start + index * step;
            const int first = std::clamp(static_cast<int>(from), 0, sourceSize - 1);
            m_starts.append({first, static_cast<int>(m_weights.size())});
            // Rounding the running total, not each share, keeps the sum at exactly 256.
            for (int pixel = first, given = 0; given < 256; ++pixel) {
                const int total = pixel + 1 == sourceSize
                                      ? 256
                                      : static_cast<int>(std::min((pixel + 1 - from) / step * 512 + 1, 512.0)) / 2;
                m_weights.append(static_cast<std::uint16_t>(total - given));
                given = total;
            }
        }
        m_starts.append({0, static_cast<int>(m_weights.size())});
    }

    [[nodiscard]] int firstPixel(int index) const { return m_starts[index].pixel; }
    [[nodiscard]] std::span<const std::uint16_t> weights(int index) const
    {
        return {m_weights.data() + m_starts[index].weight, m_weights.data() + m_starts[index + 1].weight};
    }

private:
    struct Start {
        int pixel;
        int weight;
    };
    QVarLengthArray<Start, 320> m_starts;
    QVarLengthArray<std::uint16_t, 1024> m_weights;
};

/// `Lanes::weigh` for one pixel, with its four channels spread over 64 bits.
[[gnu::always_inline]] inline Pixel weighOne(const Pixel* source, int stride, std::span<const std::uint16_t> weights)
{
    constexpr std::uint64_t channels = 0x00FF00FF00FF00FF;
    std::uint64_t sum = 0x0080008000800080;
    for (const std::uint16_t weight : weights) {
        sum += ((*source | std::uint64_t{*source} << 24) & channels) * weight;
        source += stride;
    }
    sum = sum >> 8 & channels;
    return static_cast<Pixel>(sum | sum >> 24);
}

/// The mean of each byte, rounded up.
template <typename Word>
Word meanOfBytes(Word a, Word b)
{
    return (a | b) - ((a ^ b) >> 1 & static_cast<Word>(0x7F7F7F7F7F7F7F7F));
}

/// What `resample` gives at exactly half the size, which is how each level of a pyramid is made.
void halve(const ConstPixels& source, const Pixels& target)
{
    for (int y = 0; y < target.height; ++y) {
        const Pixel* upper = source.row(2 * y);
        const Pixel* lower = source.row(2 * y + 1);
        for (Pixel *pixel = target.row(y), *end = pixel + target.width; pixel != end; ++pixel, upper += 2, lower += 2) {
            std::uint64_t above = 0;
            std::uint64_t below = 0;
            std::memcpy(&above, upper, sizeof above);
            std::memcpy(&below, lower, sizeof below);
            const std::uint64_t pair = meanOfBytes(above, below);
            *pixel = meanOfBytes(static_cast<Pixel>(pair), static_cast<Pixel>(pair >> 32));
        }
    }
}

} // namespace

ConstPixels pixelsOf(const QImage& image)
{
    return {reinterpret_cast<const Pixel*>(image.constBits()), image.width(), image.height(),
            static_cast<int>(image.bytesPerLine() / 4)};
}

Pixels writablePixelsOf(QImage& image)
{
    return {reinterpret_cast<Pixel*>(image.bits()), image.width(), image.height(),
            static_cast<int>(image.bytesPerLine() / 4)};
}

QImage partOf(QImage& image, const PixelRect& part)
{
    return {image.scanLine(part.y) + part.x * qsizetype{sizeof(Pixel)}, part.width, part.height, image.bytesPerLine(),
            image.format()};
}

QImage allocateImage(PixelSize size)
{
    QImage image(size.width, size.height, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    expectFullUse(image.bits(), static_cast<std::size_t>(image.sizeInBytes()));
    return image;
}

FOR_EACH_PROCESSOR void blitAll(const Pixels& target, std::span<const Blit> blits)
{
    const Pixels onto = target; // A copy, which no write to a pixel can change.
    for (const Blit& blit : blits) {
        // A frame's sprites together outgrow the processor's nearer caches.
        if (const ConstPixels& soon = (&blit + std::min<std::ptrdiff_t>(2, &blits.back() - &blit))->source;
            soon.height >= 8 && soon.height <= 32 && soon.width <= 32) {
            for (int y = 0; y < soon.height; ++y) {
                fetchAhead(soon.row(y));
                fetchAhead(soon.row(y) + soon.width - 1);
            }
        }
        ConstPixels source = blit.source;
        PixelRect area{blit.x, blit.y, source.width, source.height};
        if ((area.x | area.y | (onto.width - area.x - area.width) | (onto.height - area.y - area.height)) < 0) {
            area = clippedTo(onto, area);
            if (area.size().isEmpty())
                continue;
            source = source.cut({area.x - blit.x, area.y - blit.y, area.width, area.height});
        }
        Pixel* corner = onto.row(area.y) + area.x;
        // With the width known, a row is one or two instructions and no loop.
        switch (source.width) {
        case 1:
            blitRows(corner, onto.stride, source, 1, blit.replaces);
            break;
        case 2:
            blitRows(corner, onto.stride, source, 2, blit.replaces);
            break;
        case 4:
            blitRows(corner, onto.stride, source, 4, blit.replaces);
            break;
        case 8:
            blitRows(corner, onto.stride, source, 8, blit.replaces);
            break;
        case 16:
            blitRows(corner, onto.stride, source, 16, blit.replaces);
            break;
        default:
            blitRows(corner, onto.stride, source, source.width, blit.replaces);
        }
    }
}

void prefetch(const Pixels& pixels)
{
    constexpr int cacheLine = 64 / sizeof(Pixel);
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; x += cacheLine)
            fetchAhead<true, 2>(pixels.row(y) + x);
    }
}

FOR_EACH_PROCESSOR void blendColor(const Pixels& target, const PixelRect& area, Pixel color)
{
    const PixelRect inside = clippedTo(target, area);
    if (inside.size().isEmpty())
        return;
    std::array<Pixel, 8> colors{};
    colors.fill(color);
    for (int y = inside.y; y < inside.y + inside.height; ++y) {
        Pixel* row = target.row(y) + inside.x;
        inLanes(inside.width, [&]<int count>(int x) ALWAYS_INLINED { blendLanes<count>(row + x, colors.data()); });
    }
}

FOR_EACH_PROCESSOR void resample(const ConstPixels& source, const Rect& part, const Pixels& target)
{
    if (source.width == 2 * target.width && source.height == 2 * target.height &&
        part == Rect{0, 0, 1.0 * source.width, 1.0 * source.height})
        return halve(source, target);
    const Footprints columns(part.x, part.width, source.width, target.width);
    std::optional<Footprints> ownRows; // A square tile needs none.
    const bool isSquare =
        part.x == part.y && part.width == part.height && source.width == source.height && target.width == target.height;
    const Footprints& rows = isSquare ? columns : ownRows.emplace(part.y, part.height, source.height, target.height);
    QVarLengthArray<Pixel, 1024> line(source.width);
    for (int y = 0; y < target.height; ++y) {
        const Pixel* top = source.row(rows.firstPixel(y));
        const auto weights = rows.weights(y);
        Pixel* merged = line.data();
        inLanes(source.width, [&]<int count>(int x) ALWAYS_INLINED {
            if constexpr (count == 1)
                merged[x] = weighOne(top + x, source.stride, weights);
            else
                Lanes<count>::weigh(merged + x, top + x, source.stride, weights);
        });
        Pixel* row = target.row(y);
        for (int x = 0, width = target.width; x < width; ++x)
            row[x] = weighOne(merged + columns.firstPixel(x), 1, columns.weights(x));
    }
}

FOR_EACH_PROCESSOR PixelCover coverOf(const ConstPixels& pixels)
{
    Pixel any = 0;
    Pixel all = ~Pixel{};
    for (int y = 0; y < pixels.height; ++y) {
        const Pixel* row = pixels.row(y);
        inLanes(pixels.width, [&]<int count>(int x) ALWAYS_INLINED {
            for (int lane = 0; lane < count; ++lane) {
                any |= row[x + lane];
                all &= row[x + lane];
            }
        });
        if (any != 0 && all >> 24 != 255)
            return PixelCover::Partial;
    }
    return any == 0 ? PixelCover::Empty : PixelCover::Opaque;
}

} // namespace sightline::ui
