#include "ui/render/scene_renderer.h"

#include "core/scene/frame_parts.h"
#include "ui/render/far/block_grid.h"

namespace sightline::ui {
namespace {

/// Calls `visit` with each map that shows, the bottom one first, its renderer, its own view and its part of the frame.
template <typename Visit>
void forEachPart(const Scene& scene, std::span<MapRenderer* const> renderers, const RenderView& view, QSize size,
                 Visit visit)
{
    const auto parts = frameParts(scene, view.origin, view.scale, {size.width(), size.height()});
    // The maps of one frame must not push each other out of the budget.
    std::vector<CacheBudget::Cache*> caches(parts.size());
    std::ranges::transform(parts, caches.begin(), [&](const FramePart& part) { return &renderers[part.map]->cache(); });
    const CacheBudget::Use use(std::move(caches));
    const Deadline deadline(view.timeLimit);
    for (const FramePart& part : parts) {
        const PlacedMap& placed = scene.maps()[part.map];
        RenderView own = view;
        own.origin = part.origin;
        own.highlighted = part.map == 0 ? view.highlighted : LayerId::None;
        own.shapes = view.shapes && (part.map == 0 || view.shapesOfNeighbours);
        own.look = part.map == 0 ? view.look : nullptr;
        if (view.parallaxCenter)
            own.parallaxCenter = placed.fromPlane(*view.parallaxCenter);
        if (deadline.hasPassed())
            own.timeLimit = std::chrono::milliseconds(0);
        visit(placed, *renderers[part.map], own, part.pixels);
    }
}

} // namespace

bool renderScene(const Scene& scene, std::span<MapRenderer* const> renderers, const RenderView& view, QImage& target)
{
    bool finished = true;
    forEachPart(scene, renderers, view, target.size(),
                [&](const PlacedMap& placed, MapRenderer& renderer, const RenderView& own, const PixelRect& pixels) {
                    QImage part = partOf(target, pixels);
                    finished = renderer.render(*placed.map, *placed.objects, own, part) && finished;
                });
    return finished;
}

std::optional<int> nextAnimationStep(const Scene& scene, std::span<MapRenderer* const> renderers,
                                     const RenderView& view, QSize size)
{
    std::optional<int> soonest;
    forEachPart(scene, renderers, view, size,
                [&](const PlacedMap& placed, MapRenderer& renderer, const RenderView& own, const PixelRect& pixels) {
                    const auto step =
                        renderer.nextAnimationStep(*placed.map, *placed.objects, own, {pixels.width, pixels.height});
                    if (step && (!soonest || *step < *soonest))
                        soonest = step;
                });
    return soonest;
}

} // namespace sightline::ui
