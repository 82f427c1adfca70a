#pragma once

#include "core/scene/scene.h"
#include "ui/render/map_renderer.h"

// A scene as pixels. `renderers` has one for each of its maps, in their order, and `view` counts on the plane. In all
// else these do what the functions of `MapRenderer` do for one map.
namespace sightline::ui {

bool renderScene(const Scene& scene, std::span<MapRenderer* const> renderers, const RenderView& view, QImage& target);
[[nodiscard]] std::optional<int> nextAnimationStep(const Scene& scene, std::span<MapRenderer* const> renderers,
                                                   const RenderView& view, QSize size);

} // namespace sightline::ui
