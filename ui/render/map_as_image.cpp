#include "ui/render/map_as_image.h"

#include "core/base/words.h"
#include "core/geometry/projection.h"
#include "core/io/map_file.h"
#include "core/platform/paths.h"
#include "ui/common/convert.h"
#include "ui/render/image_source.h"
#include "ui/render/map_renderer.h"
#include "ui/render/picture_file.h"

namespace sightline::ui {

Result<Map> NestedMaps::load(const std::filesystem::path& file)
{
    constexpr std::size_t deepest = 16;
    const std::filesystem::path canonical = canonicalPath(file);
    if (std::ranges::count(m_loading, canonical) > 0)
        m_refusal = Words::tr("it is a map that shows {} within itself", toUtf8(file.filename()));
    else if (m_loading.size() >= deepest)
        m_refusal = Words::tr("it is a map whose images are maps, nested past the limit of {}", deepest);
    if (!m_refusal && !m_loaded.contains(canonical)) {
        const auto probe = [this](const Image& image) { return readNestedImageSize(image, *this); };
        m_loading.push_back(canonical);
        m_loaded.emplace(canonical, loadMap(file, {.probeImage = probe}).map([](Loaded<Map> read) {
            return std::move(read.value);
        }));
        m_loading.pop_back();
    }
    return m_refusal ? failure(*m_refusal) : m_loaded.at(canonical);
}

Result<PixelSize> sizeAsImage(const Map& map)
{
    const Rect bounds = pictureBounds(map);
    const PixelSize size{floorToInt(bounds.width), floorToInt(bounds.height)};
    if (size.isEmpty())
        return failure(Words::tr("it is a map with nothing to show"));
    return size;
}

QImage drawMapAsImage(const Map& map, ImageStore& parts)
{
    const Rect bounds = pictureBounds(map);
    Result<QImage> picture = allocatePicture(bounds.size());
    if (!picture)
        return {};
    picture->fill(map.backgroundColor ? toQt(*map.backgroundColor) : QColor(Qt::transparent));
    // While they are held, other maps that show the same maps need not draw those again.
    parts.load(map);
    MapRenderer().render(map, ObjectIndex(map), {.origin = bounds.topLeft(), .antialiased = false, .exported = true},
                         *picture);
    return std::move(*picture);
}

} // namespace sightline::ui
