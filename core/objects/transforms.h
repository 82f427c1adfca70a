#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

// Moving, turning, sizing and mirroring objects. Centres are scene points, with the layers' offsets included.
namespace sightline {

enum class Axis { Horizontal, Vertical };

/// `by` is in map pixels.
void moveObjects(Map& map, const ObjectIds& ids, Point by);
/// Clockwise. A point object moves round the centre and keeps its own rotation.
void rotateObjects(Map& map, const ObjectIds& ids, Point center, double degrees);
void scaleObjects(Map& map, const ObjectIds& ids, Point center, double factor);
/// Makes the object cover `box`, which counts in its present `ObjectFrame`.
void resizeObject(Map& map, ObjectId id, const Rect& box);
/// Mirrors the objects within the box round them all, pictures and points included.
[[nodiscard]] Status flipObjects(Map& map, const ObjectIds& ids, Axis axis);

} // namespace sightline
