#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

#include <QImage>
#include <mutex>

namespace sightline::ui {

/// The size in an image's header, or why the image cannot be used. One past the limit on pixels is refused.
[[nodiscard]] Result<PixelSize> readImageSize(const Image& image);

/// Decodes each image once. Any number of threads may ask at once.
class ImageStore {
public:
    /// Premultiplied, with the transparent colour applied; null if it cannot be read. Good until `keepOnly` or `clear`.
    [[nodiscard]] const QImage& get(const Image& image);
    /// Decodes all of the map's images, on all cores.
    void load(const Map& map);
    /// Forgets the images that the map does not use.
    void keepOnly(const Map& map);
    void clear() { m_entries.clear(); }
    /// Images with a sound header and a damaged body, which loading the map could not have noticed.
    [[nodiscard]] Problems problems() const;

private:
    struct Entry {
        Image image{};
        std::once_flag decoding{};
        QImage pixels{};
        bool damaged = false;
    };
    /// The path, the address of any embedded bytes, and the transparent colour.
    using Key = std::tuple<std::filesystem::path::string_type, const void*, std::int64_t>;
    static Key keyOf(const Image& image);

    std::mutex m_mutex;
    std::map<Key, Entry> m_entries;
};

} // namespace sightline::ui
