#pragma once

#include "core/base/units.h"

#include <array>
#include <span>
#include <vector>

namespace sightline {

/// Clockwise from the top-left.
[[nodiscard]] std::array<Point, 4> cornersOf(const Rect& box);
/// Of at least one point.
[[nodiscard]] Rect boxAround(std::span<const Point> points);
/// The smallest box with whole edges that holds `box`.
[[nodiscard]] Rect wholePixelsAround(const Rect& box);
/// Boxes that share an edge do not lie apart. It takes no branch for each side, which no processor could foresee.
[[nodiscard]] inline bool liesApart(const Rect& box, const Rect& area)
{
    return (int{box.x > area.right()} | int{area.x > box.right()} | int{box.y > area.bottom()} |
            int{area.y > box.bottom()}) != 0;
}
/// What is left of `box` round `hole`: up to four boxes.
[[nodiscard]] std::vector<Rect> partsOutside(const Rect& box, const Rect& hole);

/// Turned clockwise about `pivot`; exact for quarter turns.
[[nodiscard]] Point rotatedAbout(Point point, Point pivot, double degrees);
[[nodiscard]] double distanceToSegment(Point point, Point from, Point to);
/// By the even-odd rule.
[[nodiscard]] bool polygonContains(std::span<const Point> polygon, Point point);

} // namespace sightline
