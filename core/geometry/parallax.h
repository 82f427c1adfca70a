#pragma once

#include "core/model/map.h"

namespace sightline {

/// Where a view draws a layer's origin: its offset, and its shift by parallax if the view has a camera at `center`.
[[nodiscard]] inline Point drawnOffset(const Map& map, const PlacedLayer& layer, std::optional<Point> center)
{
    const Point away = center ? *center - map.parallaxOrigin : Point{};
    return layer.offset + Point{away.x * (1 - layer.parallax.x), away.y * (1 - layer.parallax.y)};
}

} // namespace sightline
