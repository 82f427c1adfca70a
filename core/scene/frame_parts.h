#pragma once

#include "core/scene/scene.h"

namespace sightline {

/// The part of a frame into which one map of a scene is drawn.
struct FramePart {
    std::size_t map = 0; ///< An index into `Scene::maps`.
    PixelRect pixels{};  ///< Of the frame; never empty.
    Point origin{};      ///< The point at the top-left of `pixels`, in the map's own scene pixels.
};

/// The parts for the maps that show in a frame of `size`, the bottom one first. The main map gets the whole frame.
/// `origin` is the point of the plane at the frame's top-left, and `scale` the frame's pixels for each of the plane's.
[[nodiscard]] std::vector<FramePart> frameParts(const Scene& scene, Point origin, Point scale, PixelSize size);

} // namespace sightline
