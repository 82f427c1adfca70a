#pragma once

#include "core/geometry/projection.h"

namespace sightline {

/// The turned, and on some maps slanted, coordinates in which an object's size and points count.
struct ObjectFrame {
    Point origin{}; ///< In the scene: the object's position.
    Point xAxis{1, 0};
    Point yAxis{0, 1};
    Rect box{}; ///< What the object covers, in these coordinates.

    [[nodiscard]] Point toScene(Point local) const { return origin + xAxis * local.x + yAxis * local.y; }
    [[nodiscard]] Point toLocal(Point scene) const;
    /// The scene point that lies at these shares of `box`.
    [[nodiscard]] Point at(Point share) const
    {
        return toScene({box.x + box.width * share.x, box.y + box.height * share.y});
    }
};

/// `offset` is that of the object's layer.
[[nodiscard]] ObjectFrame frameOf(const Map& map, const Object& object, Point offset = {});

/// A distance in the scene, as a distance in map pixels.
[[nodiscard]] Point mapVector(const Projection& projection, Point scene);
[[nodiscard]] Point sceneVector(const Projection& projection, Point mapPixels);

/// Rounds to thousandths, so that the dust of arithmetic stays out of the file.
[[nodiscard]] double tidy(double value);
[[nodiscard]] inline Point tidy(Point point)
{
    return {tidy(point.x), tidy(point.y)};
}

[[nodiscard]] inline bool hasPoints(const Object& object)
{
    return object.shape == Shape::Polygon || object.shape == Shape::Polyline;
}

/// An object with the offset of its layer. Points into the map.
struct PlacedObject {
    const Object* object = nullptr;
    LayerId layer = LayerId::None;
    Point offset{};
};

/// In file order.
[[nodiscard]] std::vector<PlacedObject> placedObjects(const Map& map, const ObjectIds& ids);
/// The box round the objects in the scene, their layers' offsets included; nothing if there are none.
[[nodiscard]] std::optional<Rect> boundsOfObjects(const Map& map, const ObjectIds& ids);

} // namespace sightline
