#include "core/draw/first_view.h"

namespace sightline {

Viewpoint wholeView(const Rect& bounds, Size screen)
{
    const double fit =
        std::min({screen.width / std::max(bounds.width, 1e-6), screen.height / std::max(bounds.height, 1e-6), 4.0});
    // A whole zoom keeps the art crisp, which is worth some empty room or the margin.
    return {bounds.center(), fit >= 2 ? std::floor(fit) : fit >= 1.5 ? 1.5 : fit >= 1 ? 1 : fit * 0.97};
}

Viewpoint firstView(const Rect& bounds, const Grid& grid, Size screen, std::optional<Point> focus)
{
    // The width of a cell on the screen, in pixels.
    constexpr double legibleCell = 15;
    constexpr double workingCell = 32;
    const double cell = std::max(1, grid.tileSize.width);
    const Viewpoint whole = wholeView(bounds, screen);
    // Large tiles hold more to make out than small ones do.
    if (whole.zoom >= 1 || whole.zoom * cell >= std::max(legibleCell, cell / 4))
        return whole;
    const double zoom = std::clamp(std::exp2(std::round(std::log2(workingCell / cell))), 0.5, 2.0);
    const auto within = [zoom](double wanted, double start, double side, double room) {
        const double half = std::min(room / zoom, side) / 2;
        return std::max(start + half, std::min(wanted, start + side - half));
    };
    const Point wanted = focus.value_or(bounds.center());
    return {{within(wanted.x, bounds.x, bounds.width, screen.width),
             within(wanted.y, bounds.y, bounds.height, screen.height)},
            zoom};
}

} // namespace sightline
