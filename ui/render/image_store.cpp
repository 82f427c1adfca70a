#include "ui/render/image_store.h"

#include "core/base/jobs.h"
#include "core/base/words.h"
#include "core/draw/cache_budget.h"
#include "core/draw/shared_pool.h"
#include "core/platform/files.h"
#include "ui/render/image_source.h"
#include "ui/render/pixels/pixel_loops.h"

#include <set>

namespace sightline::ui {
namespace {

std::vector<const Image*> imagesOf(const Map& map)
{
    std::vector<const Image*> images;
    for (const TilesetRef& entry : map.tilesets) {
        images.push_back(&entry.tileset->image);
        for (const Tile& tile : entry.tileset->tiles)
            images.push_back(&tile.image);
    }
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* picture = layer.as<ImageLayer>())
            images.push_back(&picture->image);
    });
    std::erase_if(images, [](const Image* image) { return image->isEmpty(); });
    return images;
}

} // namespace

struct ImageStore::Decoded {
    explicit Decoded(Image source) : image(std::move(source)) {}

    const Image image; ///< Keeps embedded bytes, and so their address, from being used again.
    std::once_flag decoding;
    QImage pixels;
    ImageStore parts;  ///< If the image is a map: the images of that.
    std::string cause; ///< Of the damage. It is set before `damaged` is.
    std::atomic<bool> damaged = false;
    CacheBudget::Charge charge;
};

ImageStore::Key ImageStore::keyOf(const Image& image)
{
    const void* embedded = image.embedded->empty() ? nullptr : image.embedded->data();
    const std::int64_t color = image.transparentColor ? std::int64_t{toPixel(*image.transparentColor)} : -1;
    return {image.file.path().native(), embedded, color};
}

ImageStore::Decoded& ImageStore::hold(const Image& image)
{
    const Key key = keyOf(image);
    const std::lock_guard lock(m_mutex);
    if (const auto found = m_entries.find(key); found != m_entries.end())
        return *found->second;
    using Version = std::tuple<std::int64_t, std::int64_t, std::uint64_t, std::int64_t>;
    static SharedPool<std::tuple<std::filesystem::path::string_type, const void*, std::int64_t, Version>, Decoded> pool;
    const FileStamp stamp = stampOf(image.file.path());
    const auto decoded = pool.get({image.file.path().native(),
                                   std::get<1>(key),
                                   std::get<2>(key),
                                   {stamp.size, stamp.modified, stamp.inode, stamp.changed}},
                                  image);
    return *m_entries.emplace(keyOf(decoded->image), decoded).first->second;
}

const QImage& ImageStore::get(const Image& image)
{
    Decoded& entry = hold(image);
    std::call_once(entry.decoding, [&] {
        Result<QImage> decoded = decodeImage(image, entry.parts);
        if (!decoded) {
            entry.cause = decoded.error().message;
            entry.damaged = decoded.error().rule == damagedImageRule;
            return;
        }
        entry.pixels = std::move(*decoded).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        entry.pixels.setDevicePixelRatio(1);
        if (entry.pixels.isNull()) {
            entry.cause = Words::tr("it is damaged, or too large for the memory");
            entry.damaged = true;
        }
        entry.charge.set(static_cast<std::size_t>(entry.pixels.sizeInBytes()));
        if (image.transparentColor) {
            const Pixels pixels = writablePixelsOf(entry.pixels);
            for (int y = 0; y < pixels.height; ++y)
                std::replace(pixels.row(y), pixels.row(y) + pixels.width, toPixel(*image.transparentColor), Pixel{});
        }
    });
    return entry.pixels;
}

void ImageStore::load(const Map& map)
{
    const auto images = imagesOf(map);
    parallelFor(images.size(), [&](std::size_t index) { std::ignore = get(*images[index]); });
}

void ImageStore::keepOnly(const Map& map)
{
    std::set<Key> used;
    for (const Image* image : imagesOf(map))
        used.emplace(keyOf(*image));
    std::erase_if(m_entries, [&](const auto& entry) { return !used.contains(entry.first); });
}

void ImageStore::releasePixels()
{
    std::erase_if(m_entries, [](const auto& entry) { return !entry.second->damaged; });
}

Problems ImageStore::problems() const
{
    Problems problems;
    for (const auto& [key, entry] : m_entries) {
        if (entry->damaged) {
            problems.push_back({.severity = Severity::Warning,
                                .message = Words::tr("a placeholder is drawn for the image: {}", entry->cause),
                                .rule = std::string(damagedImageRule),
                                .file = entry->image.file.path()});
        }
    }
    return problems;
}

} // namespace sightline::ui
