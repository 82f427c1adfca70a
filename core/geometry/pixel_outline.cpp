#include "core/geometry/pixel_outline.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <span>

namespace sightline {
namespace {

double turnAt(Point before, Point corner, Point after)
{
    return (corner.x - before.x) * (after.y - before.y) - (corner.y - before.y) * (after.x - before.x);
}

double areaOf(const std::vector<Point>& polygon)
{
    double twice = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index)
        twice += turnAt(polygon[0], polygon[index - 1], polygon[index]);
    return twice / 2;
}

/// Of points that go clockwise round a shape, starting on its convex hull.
std::vector<Point> hullOf(const std::vector<Point>& points)
{
    std::vector<Point> hull;
    for (std::size_t index = 0; index <= points.size(); ++index) {
        const Point point = points[index % points.size()];
        while (hull.size() >= 2 && turnAt(hull[hull.size() - 2], hull.back(), point) <= 0)
            hull.pop_back();
        hull.push_back(point);
    }
    hull.pop_back();
    return hull;
}

/// Pulls corners onto the edges of `box`, and drops those that only the steps of the pixels make.
void smooth(std::vector<Point>& polygon, const Rect& box, double tolerance)
{
    const auto snap = [&](double value, double low, double high) {
        return value - low <= tolerance && value - low < high - value ? low : high - value <= tolerance ? high : value;
    };
    for (Point& corner : polygon)
        corner = {snap(corner.x, box.x, box.right()), snap(corner.y, box.y, box.bottom())};
    while (polygon.size() > 3) {
        std::vector<double> bulges;
        for (std::size_t index = 0; index < polygon.size(); ++index)
            bulges.push_back(distanceToSegment(polygon[index], polygon[(index + polygon.size() - 1) % polygon.size()],
                                               polygon[(index + 1) % polygon.size()]));
        const auto least = std::ranges::min_element(bulges);
        if (*least > 1.5 * tolerance)
            return;
        polygon.erase(polygon.begin() + (least - bulges.begin()));
    }
}

} // namespace

PixelOutline outlineOfPixels(const Opacity& picture, std::uint8_t least)
{
    std::vector<Point> right;
    std::vector<Point> left;
    double count = 0;
    const auto shows = [least](std::uint8_t alpha) { return alpha >= least; };
    for (int y = 0; y < picture.size.height && !picture.alpha.empty(); ++y) {
        const auto row = std::span(picture.alpha)
                             .subspan(static_cast<std::size_t>(y) * static_cast<std::size_t>(picture.size.width),
                                      static_cast<std::size_t>(picture.size.width));
        const auto first = static_cast<double>(std::ranges::find_if(row, shows) - row.begin());
        const auto end = static_cast<double>(row.rend() - std::find_if(row.rbegin(), row.rend(), shows));
        if (first >= end)
            continue;
        count += static_cast<double>(std::ranges::count_if(row, shows));
        left.insert(left.end(), {{first, 1.0 * y}, {first, y + 1.0}});
        right.insert(right.end(), {{end, 1.0 * y}, {end, y + 1.0}});
    }
    if (left.empty())
        return {};
    right.insert(right.end(), left.rbegin(), left.rend());
    const Rect box = boxAround(right);
    std::vector<Point> shape = hullOf(right);
    smooth(shape, box, std::max(1.0, std::max(box.width, box.height) / 24));

    constexpr double filled = 0.88;
    const double boxArea = box.width * box.height;
    const double area = areaOf(shape);
    if (shape.size() <= 5 && area > 0 && area < 0.93 * boxArea && count >= filled * area)
        return {std::move(shape), false, true};
    const auto corners = cornersOf(box);
    return {{corners.begin(), corners.end()}, true, count >= filled * boxArea};
}

} // namespace sightline
