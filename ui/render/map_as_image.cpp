#include "ui/render/map_as_image.h"

#include "core/base/words.h"
#include "core/geometry/projection.h"
#include "core/platform/paths.h"
#include "ui/common/convert.h"
#include "ui/render/image_probe.h"
#include "ui/render/map_renderer.h"
#include "ui/render/picture_file.h"

namespace sightline::ui {
namespace {

/// The maps that one map leads to as images. A load asks for the size of each image, and so comes back here.
class NestedMaps {
public:
    NestedMaps() { current = this; }
    NestedMaps(const NestedMaps&) = delete;
    NestedMaps& operator=(const NestedMaps&) = delete;
    ~NestedMaps() { current = nullptr; }

    Result<Map> load(const std::filesystem::path& file)
    {
        constexpr std::size_t deepest = 16;
        const std::filesystem::path canonical = canonicalPath(file);
        if (std::ranges::count(m_loading, canonical) > 0)
            m_refusal = Words::tr("it is a map that shows {} within itself", toUtf8(file.filename()));
        else if (m_loading.size() >= deepest)
            m_refusal = Words::tr("it is a map whose images are maps, nested past the limit of {}", deepest);
        if (!m_refusal && !m_loaded.contains(canonical)) {
            m_loading.push_back(canonical);
            m_loaded.emplace(
                canonical, loadMap(file, probingImages()).map([](Loaded<Map> read) { return std::move(read.value); }));
            m_loading.pop_back();
        }
        return m_refusal ? failure(*m_refusal) : m_loaded.at(canonical);
    }

    static inline thread_local NestedMaps* current = nullptr;

private:
    std::vector<std::filesystem::path> m_loading;
    std::map<std::filesystem::path, Result<Map>> m_loaded;
    /// It holds for all the maps on the way, so that none is ever drawn that would wait for its own picture.
    std::optional<std::string> m_refusal;
};

} // namespace

Result<Map> loadMapAsImage(const std::filesystem::path& file)
{
    return NestedMaps::current ? NestedMaps::current->load(file) : NestedMaps().load(file);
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
