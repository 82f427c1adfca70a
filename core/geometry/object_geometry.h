#pragma once

#include "core/geometry/projection.h"

// Where an object is drawn, in scene pixels, before its layer's offset.
namespace sightline {

/// The object's edge, turned by its rotation: four corners for a rectangle, a tile or a text; the points of a polygon
/// or polyline; a fine polygon for an ellipse or a capsule; one point for a point.
[[nodiscard]] std::vector<Point> objectOutline(const Map& map, const Projection& projection, const Object& object);
/// The box round `objectOutline`.
[[nodiscard]] Rect objectBounds(const Map& map, const Projection& projection, const Object& object);
/// Whether `scene` is inside the object, or within `tolerance` of its edge.
[[nodiscard]] bool objectContains(const Map& map, const Projection& projection, const Object& object, Point scene,
                                  double tolerance);
/// The upright box of a tile object or a text, before its rotation and its tileset's offset.
[[nodiscard]] Rect uprightBox(const Map& map, const Projection& projection, const Object& object);

} // namespace sightline
