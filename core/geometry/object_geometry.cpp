#include "core/geometry/object_geometry.h"

#include "core/geometry/polygon.h"
#include "core/model/resolve.h"

#include <numbers>

namespace sightline {
namespace {

/// What an object's tile, if it has one, says about its box.
struct TileFit {
    Size size{};
    Point anchor{};
    Point offset{};
};

Point anchorFor(ObjectAlignment alignment, Orientation orientation)
{
    if (alignment == ObjectAlignment::Unspecified)
        return {orientation == Orientation::Isometric ? 0.5 : 0, 1};
    const int place = static_cast<int>(alignment) - static_cast<int>(ObjectAlignment::TopLeft);
    const auto [row, column] = std::div(place, 3);
    return {column * 0.5, row * 0.5};
}

TileFit tileFit(const Map& map, const Object& object)
{
    if (!isTileObject(object))
        return {.size = object.size};
    const auto tile = tileOf(map, object);
    const auto picture = tile ? tile->tileset().pictureOf(tile->id) : std::nullopt;
    const Size natural =
        (picture && !picture->part.size().isEmpty() ? picture->part.size() : map.grid.tileSize).toSize();
    TileFit fit{.size = {object.size.width != 0 ? object.size.width : natural.width,
                         object.size.height != 0 ? object.size.height : natural.height},
                .anchor = anchorFor(tile ? tile->tileset().objectAlignment : ObjectAlignment::Unspecified,
                                    map.grid.orientation)};
    if (tile && tile->tileset().tileOffset != Point{}) {
        Point scale{fit.size.width / natural.width, fit.size.height / natural.height};
        if (tile->tileset().fillMode == FillMode::PreserveAspectFit)
            scale.x = scale.y = std::min(scale.x, scale.y);
        fit.offset = {tile->tileset().tileOffset.x * scale.x, tile->tileset().tileOffset.y * scale.y};
    }
    return fit;
}

Rect boxAt(Point position, const TileFit& fit)
{
    return {position.x - fit.anchor.x * fit.size.width, position.y - fit.anchor.y * fit.size.height, fit.size.width,
            fit.size.height};
}

/// Pictures and texts stay upright in every orientation; shapes lie on the grid.
bool standsUpright(const Object& object)
{
    return object.shape == Shape::Text || isTileObject(object);
}

std::array<Point, 4> objectCorners(const Map& map, const Projection& projection, const Object& object)
{
    const Point pivot = projection.toScene(object.position);
    std::array<Point, 4> corners;
    if (standsUpright(object)) {
        const TileFit fit = tileFit(map, object);
        corners = cornersOf(boxAt(pivot, fit).translated(fit.offset));
    } else {
        corners = cornersOf(boxAt(object.position, {.size = object.size}));
        for (Point& corner : corners)
            corner = projection.toScene(corner);
    }
    for (Point& corner : corners)
        corner = rotatedAbout(corner, pivot, object.rotation);
    return corners;
}

bool hasFourCorners(const Object& object)
{
    return object.shape == Shape::Rectangle || standsUpright(object);
}

/// A box whose corners are quarters of an ellipse.
std::vector<Point> roundedOutline(const Rect& box, Size radius)
{
    constexpr int stepsPerQuarter = 16;
    static const auto arc = [] {
        std::array<Point, stepsPerQuarter + 1> points;
        for (std::size_t step = 0; step < stepsPerQuarter; ++step) {
            const double angle = static_cast<double>(step) * std::numbers::pi / 2 / stepsPerQuarter;
            points[step] = {-std::cos(angle), -std::sin(angle)};
        }
        points.back() = {0, -1};
        return points;
    }();
    const auto centers = cornersOf(
        {box.x + radius.width, box.y + radius.height, box.width - 2 * radius.width, box.height - 2 * radius.height});
    std::vector<Point> outline;
    outline.reserve(centers.size() * arc.size());
    for (std::size_t quarter = 0; quarter < centers.size(); ++quarter) {
        for (Point unit : arc) {
            for (std::size_t turn = 0; turn < quarter; ++turn)
                unit = {-unit.y, unit.x};
            const Point point = centers[quarter] + Point{unit.x * radius.width, unit.y * radius.height};
            if (outline.empty() || (point != outline.back() && point != outline.front()))
                outline.push_back(point);
        }
    }
    return outline;
}

/// Relative to the position, in map pixels.
std::vector<Point> shapePoints(const Object& object)
{
    const Rect box = Rect::spanning({}, {object.size.width, object.size.height});
    if (object.shape == Shape::Ellipse)
        return roundedOutline(box, {box.width / 2, box.height / 2});
    if (object.shape == Shape::Capsule) {
        const double radius = std::min(box.width, box.height) / 2;
        return roundedOutline(box, {radius, radius});
    }
    return object.shape == Shape::Point || object.points.empty() ? std::vector<Point>(1) : *object.points;
}

} // namespace

std::vector<Point> objectOutline(const Map& map, const Projection& projection, const Object& object)
{
    if (hasFourCorners(object)) {
        const auto corners = objectCorners(map, projection, object);
        return {corners.begin(), corners.end()};
    }
    const Point pivot = projection.toScene(object.position);
    std::vector<Point> outline = shapePoints(object);
    for (Point& point : outline)
        point = rotatedAbout(projection.toScene(object.position + point), pivot, object.rotation);
    return outline;
}

Rect objectBounds(const Map& map, const Projection& projection, const Object& object)
{
    return hasFourCorners(object) ? boxAround(objectCorners(map, projection, object))
                                  : boxAround(objectOutline(map, projection, object));
}

bool objectContains(const Map& map, const Projection& projection, const Object& object, Point scene, double tolerance)
{
    const std::vector<Point> outline = objectOutline(map, projection, object);
    const bool closed = object.shape != Shape::Polyline || hasFourCorners(object);
    if (closed && polygonContains(outline, scene))
        return true;
    Point previous = closed ? outline.back() : outline.front();
    for (const Point point : outline) {
        if (distanceToSegment(scene, previous, point) <= tolerance)
            return true;
        previous = point;
    }
    return false;
}

Rect uprightBox(const Map& map, const Projection& projection, const Object& object)
{
    return boxAt(projection.toScene(object.position), tileFit(map, object));
}

} // namespace sightline
