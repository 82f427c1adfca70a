#include "ui/render/recording/gif_writer.h"

#include "core/base/limits.h"
#include "core/base/words.h"

#include <gif_lib.h>
#include <span>

#if GIFLIB_MAJOR >= 6
// The library still has this function, but its header no longer names it.
extern "C" int GifQuantizeBuffer(unsigned width, unsigned height, int* colorCount, const GifByteType* red,
                                 const GifByteType* green, const GifByteType* blue, GifByteType* indexes,
                                 GifColorType* colors);
#endif

namespace sightline::ui {
namespace {

constexpr int gifColors = 256;

struct IndexedPicture {
    std::vector<GifByteType> pixels{};
    std::array<GifColorType, gifColors> colors{};
};

std::span<const QRgb> rowOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

QRect differingPart(const QImage& before, const QImage& after)
{
    QRect part;
    for (int y = 0; y < after.height(); ++y) {
        const auto old = rowOf(before, y);
        const auto row = rowOf(after, y);
        const auto first = std::mismatch(row.begin(), row.end(), old.begin()).first - row.begin();
        const auto last = row.rend() - std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first;
        if (first < last)
            part |= QRect(static_cast<int>(first), y, static_cast<int>(last - first), 1);
    }
    return part;
}

/// Nothing if the picture has too many colours.
std::optional<IndexedPicture> withExactColors(std::span<const QRgb> pixels)
{
    IndexedPicture picture;
    std::unordered_map<QRgb, GifByteType> indexes;
    for (const QRgb color : pixels) {
        const auto [entry, isNew] = indexes.try_emplace(color, static_cast<GifByteType>(indexes.size()));
        if (indexes.size() > gifColors)
            return std::nullopt;
        if (isNew) {
            const auto channel = [&](int shift) { return static_cast<GifByteType>(color >> shift); };
            picture.colors[entry->second] = {channel(16), channel(8), channel(0)};
        }
        picture.pixels.push_back(entry->second);
    }
    return picture;
}

std::optional<IndexedPicture> withFewerColors(std::span<const QRgb> pixels)
{
    std::array<std::vector<GifByteType>, 3> channels;
    for (const QRgb color : pixels) {
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            channels[channel].push_back(static_cast<GifByteType>(color >> (16 - 8 * channel)));
    }
    IndexedPicture picture{.pixels = std::vector<GifByteType>(pixels.size())};
    int count = gifColors;
    const int done =
        GifQuantizeBuffer(static_cast<unsigned>(pixels.size()), 1, &count, channels[0].data(), channels[1].data(),
                          channels[2].data(), picture.pixels.data(), picture.colors.data());
    return done == GIF_OK ? std::optional(std::move(picture)) : std::nullopt;
}

} // namespace

GifWriter::GifWriter(QSize size)
{
    const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    };
    int error = 0;
    m_gif = EGifOpen(&m_bytes, append, &error);
    if (!m_gif)
        throw std::bad_alloc();
    EGifSetGifVersion(m_gif, true);
    EGifPutScreenDesc(m_gif, size.width(), size.height(), 8, 0, nullptr);
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(m_gif, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(m_gif, loopForEver.size(), loopForEver.data());
    EGifPutExtensionTrailer(m_gif);
}

GifWriter::~GifWriter()
{
    if (m_gif)
        EGifCloseFile(m_gif, nullptr);
}

Status GifWriter::add(const QImage& frame, int centiseconds)
{
    constexpr int longestDelay = 60000;
    const QRect changed = m_waiting.isNull() ? frame.rect() : differingPart(m_waiting, frame);
    if (changed.isEmpty() && m_delay < longestDelay) {
        m_delay += centiseconds;
        return {};
    }
    Status written = writeWaiting();
    m_waiting = frame;
    m_changed = changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
    m_delay = centiseconds;
    return written;
}

Status GifWriter::writeWaiting()
{
    if (m_waiting.isNull())
        return {};
    const QImage part = m_waiting.copy(m_changed);
    const std::span pixels(rowOf(part, 0).data(), static_cast<std::size_t>(part.sizeInBytes()) / sizeof(QRgb));
    auto picture = withExactColors(pixels);
    if (!picture)
        picture = withFewerColors(pixels);
    if (!picture)
        return failure(Words::tr("there is not enough memory for the recording"));

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, m_delay, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    int bits = 1;
    for (const int highest = std::ranges::max(picture->pixels); highest >> bits != 0;)
        ++bits;
    const ColorMapObject colors{1 << bits, bits, false, picture->colors.data()};
    if (EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) != GIF_OK ||
        EGifPutImageDesc(m_gif, m_changed.x(), m_changed.y(), part.width(), part.height(), false, &colors) != GIF_OK ||
        EGifPutLine(m_gif, picture->pixels.data(), static_cast<int>(pixels.size())) != GIF_OK)
        return failure(Words::tr("the recording failed: {}", GifErrorString(m_gif->Error)));
    if (std::ssize(m_bytes) > limits::fileBytes)
        return failure(Words::tr("the recording is larger than the limit of 1 GiB; use fewer steps or a smaller view"));
    return {};
}

Result<std::string> GifWriter::finish()
{
    const Status written = writeWaiting();
    EGifCloseFile(std::exchange(m_gif, nullptr), nullptr);
    return written.map([&] { return std::move(m_bytes); });
}

} // namespace sightline::ui
