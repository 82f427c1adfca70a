#include "core/geometry/polygon.h"

#include <numbers>

namespace sightline {

std::array<Point, 4> cornersOf(const Rect& box)
{
    return {{{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

Rect boxAround(std::span<const Point> points)
{
    Point least = points.front();
    Point most = least;
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return Rect::spanning(least, most);
}

Rect wholePixelsAround(const Rect& box)
{
    return Rect::spanning({std::floor(box.x), std::floor(box.y)}, {std::ceil(box.right()), std::ceil(box.bottom())});
}

Point rotatedAbout(Point point, Point pivot, double degrees)
{
    if (degrees == 0)
        return point;
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    Point turn{std::cos(radians), std::sin(radians)};
    if (std::fmod(degrees, 90) == 0)
        turn = {std::round(turn.x), std::round(turn.y)};
    const Point arm = point - pivot;
    return pivot + Point{arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
}

double distanceToSegment(Point point, Point from, Point to)
{
    const Point run = to - from;
    const Point arm = point - from;
    const double squared = run.x * run.x + run.y * run.y;
    const double share = squared > 0 ? std::clamp((arm.x * run.x + arm.y * run.y) / squared, 0.0, 1.0) : 0;
    return length(arm - run * share);
}

bool polygonContains(std::span<const Point> polygon, Point point)
{
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Point a = polygon[index];
        const Point b = polygon[(index + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

std::vector<Rect> partsOutside(const Rect& box, const Rect& hole)
{
    if (!box.intersects(hole))
        return {box};
    const double top = std::max(box.y, hole.y);
    const double bottom = std::min(box.bottom(), hole.bottom());
    std::vector<Rect> parts{{box.x, box.y, box.width, top - box.y},
                            {box.x, bottom, box.width, box.bottom() - bottom},
                            {box.x, top, hole.x - box.x, bottom - top},
                            {hole.right(), top, box.right() - hole.right(), bottom - top}};
    std::erase_if(parts, [](const Rect& part) { return part.isEmpty(); });
    return parts;
}

} // namespace sightline
