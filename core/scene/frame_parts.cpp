#include "core/scene/frame_parts.h"

namespace sightline {

std::vector<FramePart> frameParts(const Scene& scene, Point origin, Point scale, PixelSize size)
{
    // The frame and each map are put on whole pixels separately, so that the maps keep together as the view pans.
    const auto zoomed = [scale](Point plane) {
        return Point{std::floor(plane.x * scale.x + 0.5), std::floor(plane.y * scale.y + 0.5)};
    };
    const Point corner = zoomed(origin);
    const Rect shown{corner.x / scale.x, corner.y / scale.y, size.width / scale.x, size.height / scale.y};

    std::vector<FramePart> parts;
    for (const std::size_t index : scene.mapsMeeting(shown)) {
        const PlacedMap& placed = scene.maps()[index];
        CellRect pixels{0, 0, size.width, size.height};
        if (index > 0) {
            const Rect reach = placed.reach();
            const Point from = zoomed(reach.topLeft()) - corner;
            const Point to = zoomed({reach.right(), reach.bottom()}) - corner;
            pixels = pixels.intersected(
                CellRect::fromEdges(floorToInt(from.x), floorToInt(from.y), floorToInt(to.x), floorToInt(to.y)));
        }
        const Point own = corner - zoomed(placed.origin) + Point{1.0 * pixels.x, 1.0 * pixels.y};
        if (!pixels.isEmpty())
            parts.push_back(
                {index, {pixels.x, pixels.y, pixels.width, pixels.height}, {own.x / scale.x, own.y / scale.y}});
    }
    std::ranges::reverse(parts);
    return parts;
}

} // namespace sightline
