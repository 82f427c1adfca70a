#include "ui/render/tga.h"

#include <QIODevice>
#include <stb_image.h>

namespace sightline::ui {
namespace {

struct TgaHeader {
    static constexpr int length = 18;

    PixelSize size{};
    int bytesPerPixel = 0;
    int pixelsAt = 0; ///< After the image's name and its palette.
    bool hasRuns = false;
    bool isRightToLeft = false;
};

std::optional<TgaHeader> peekTgaHeader(QIODevice& device)
{
    const QByteArray bytes = device.peek(TgaHeader::length);
    if (bytes.size() < TgaHeader::length)
        return std::nullopt;
    const auto byte = [&](int at) -> int { return static_cast<unsigned char>(bytes[at]); };
    const auto isDepth = [](int bits) { return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32; };
    constexpr int runs = 8;
    const int kind = byte(2) & ~runs;
    const bool isKnown = kind == 1 ? byte(1) == 1 && isDepth(byte(7)) : (kind == 2 || kind == 3) && byte(1) == 0;
    const PixelSize size{byte(12) | byte(13) << 8, byte(14) | byte(15) << 8};
    if (!isKnown || !isDepth(byte(16)) || size.isEmpty())
        return std::nullopt;
    const int palette = byte(1) * (byte(5) | byte(6) << 8) * ((byte(7) + 7) / 8);
    return TgaHeader{size, (byte(16) + 7) / 8, TgaHeader::length + byte(0) + palette, (byte(2) & runs) != 0,
                     (byte(17) & 0x10) != 0};
}

/// The decoder goes on past the end of a file as if nothing were amiss, so the end is noted here.
struct TgaStream {
    QIODevice& device;
    bool wasCutOff = false;

    static int read(void* self, char* into, int wanted)
    {
        auto& stream = *static_cast<TgaStream*>(self);
        const auto got = static_cast<int>(std::max<qint64>(0, stream.device.read(into, wanted)));
        stream.wasCutOff = stream.wasCutOff || (got == 0 && wanted > 0);
        return got;
    }
    static void skip(void* self, int count) { static_cast<TgaStream*>(self)->device.skip(count); }
    static int isAtEnd(void* self) { return static_cast<TgaStream*>(self)->device.atEnd() ? 1 : 0; }
};

} // namespace

bool startsAsTga(QIODevice& device)
{
    return peekTgaHeader(device).has_value();
}

std::optional<PixelSize> tgaSize(QIODevice& device)
{
    const auto header = peekTgaHeader(device);
    if (!header)
        return std::nullopt;
    constexpr int longestRun = 128;
    const std::int64_t pixels = std::int64_t{header->size.width} * header->size.height;
    const std::int64_t least =
        header->hasRuns ? pixels / longestRun * (1 + header->bytesPerPixel) : pixels * header->bytesPerPixel;
    return device.size() >= header->pixelsAt + least ? std::optional(header->size) : std::nullopt;
}

QImage decodeTga(QIODevice& device)
{
    const auto header = peekTgaHeader(device);
    const stbi_io_callbacks callbacks{TgaStream::read, TgaStream::skip, TgaStream::isAtEnd};
    TgaStream stream{device};
    int width = 0;
    int height = 0;
    stbi_uc* pixels = header ? stbi_load_from_callbacks(&callbacks, &stream, &width, &height, nullptr, 4) : nullptr;
    if (!header || !pixels)
        return {};
    QImage image(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
    return stream.wasCutOff ? QImage() : std::move(image).mirrored(header->isRightToLeft, false);
}

} // namespace sightline::ui
