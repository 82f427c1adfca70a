#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

namespace sightline {

/// One point of a polygon or polyline.
struct PointRef {
    ObjectId object = ObjectId::None;
    std::size_t index = 0;

    auto operator<=>(const PointRef&) const = default; // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here.
};

/// Ascending and without repeats.
using PointRefs = std::vector<PointRef>;

/// `by` is in scene pixels.
void movePoints(Map& map, const PointRefs& points, Point by);
/// The new point becomes `place`. `local` counts from the object's position.
void insertPoint(Map& map, PointRef place, Point local);
/// A polygon left with two points becomes a polyline; fewer are refused.
[[nodiscard]] Status removePoints(Map& map, const PointRefs& points);
/// Opens each polygon into a polyline, and closes each polyline of three points or more.
void toggleClosed(Map& map, const ObjectIds& ids);

} // namespace sightline
