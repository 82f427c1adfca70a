#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

#include <QImage>
#include <mutex>

namespace sightline::ui {

/// The images that one user holds. An image file is decoded once for all the stores of the process, and again only if
/// it has changed on disk or no store holds it. Any number of threads may call `get` at once.
class ImageStore {
public:
    /// Premultiplied, with the transparent colour applied; null if it cannot be read. Good until this store lets go.
    [[nodiscard]] const QImage& get(const Image& image);
    /// Decodes all of the map's images, on all cores.
    void load(const Map& map);
    /// Lets go of the images that the map does not use.
    void keepOnly(const Map& map);
    /// Lets go of all pixels, but remembers the `problems`.
    void releasePixels();
    void clear() { m_entries.clear(); }
    /// Images with a sound header and a damaged body, which loading the map could not have noticed.
    [[nodiscard]] Problems problems() const;

private:
    struct Decoded;
    /// The path, the address of any embedded bytes, and the transparent colour. It points into an `Image`.
    using Key = std::tuple<std::basic_string_view<std::filesystem::path::value_type>, const void*, std::int64_t>;
    static Key keyOf(const Image& image);
    [[nodiscard]] Decoded& hold(const Image& image);

    std::mutex m_mutex;
    std::map<Key, std::shared_ptr<Decoded>> m_entries;
};

} // namespace sightline::ui
