#include "ui/render/far/zoom_cache.h"

#include "ui/render/shape_painter.h"

namespace sightline::ui {
namespace {

void markAllStale(BlockGrid& blocks)
{
    for (auto& [place, block] : blocks)
        block.stale = true;
}

} // namespace

bool ZoomCache::knows(Point scale) const
{
    return std::ranges::any_of(m_zooms, [scale](const Zoom& zoom) { return zoom.view.scale == scale; });
}

BlockGrid& ZoomCache::blocksFor(const RenderView& view)
{
    constexpr std::size_t mostZooms = 4;
    RenderView manner = view;
    manner.origin = {};
    manner.timeLimit.reset();
    const auto found = std::ranges::find(m_zooms, view.scale, [](const Zoom& zoom) { return zoom.view.scale; });
    if (found == m_zooms.end())
        m_zooms.push_front({.view = manner});
    else
        m_zooms.splice(m_zooms.begin(), m_zooms, found);
    m_zooms.resize(std::min(m_zooms.size(), mostZooms));

    Zoom& zoom = m_zooms.front();
    if (std::exchange(zoom.view, manner) != manner)
        markAllStale(zoom.blocks);
    return zoom.blocks;
}

void ZoomCache::invalidate(const Rect& area)
{
    for (Zoom& zoom : m_zooms) {
        if (zoom.view.parallaxCenter)
            markAllStale(zoom.blocks);
        else
            markStale(zoom.blocks, scaledBy(area, zoom.view.scale).grown(shapeOverhang * zoom.view.pixelRatio));
    }
}

void ZoomCache::invalidateAll()
{
    for (Zoom& zoom : m_zooms)
        markAllStale(zoom.blocks);
}

void ZoomCache::trim(std::uint64_t frame)
{
    constexpr std::size_t budget = std::size_t{96} << 20;
    for (std::uint64_t age = 1024; age > 0 && bytes() > budget; age /= 2) {
        for (Zoom& zoom : m_zooms)
            std::erase_if(zoom.blocks, [&](const auto& entry) { return entry.second.lastUse + age <= frame; });
    }
}

std::size_t ZoomCache::bytes() const
{
    std::size_t total = 0;
    for (const Zoom& zoom : m_zooms) {
        for (const auto& [place, block] : zoom.blocks)
            total += block.bytes();
    }
    return total;
}

} // namespace sightline::ui
