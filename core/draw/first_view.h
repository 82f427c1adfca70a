#pragma once

#include "core/model/map.h"

namespace sightline {

struct Viewpoint {
    Point center{};
    double zoom = 1;
};

/// Shows all of `bounds` on the screen, at a whole zoom where that costs little room.
[[nodiscard]] Viewpoint wholeView(const Rect& bounds, Size screen);

/// How a map opens: whole if its tiles can be made out so, and otherwise round `focus`, at a zoom to work at and with
/// as little of the screen as can be outside `bounds`.
[[nodiscard]] Viewpoint firstView(const Rect& bounds, const Grid& grid, Size screen, std::optional<Point> focus);

} // namespace sightline
