#pragma once

#include "core/objects/transforms.h"

// Where objects stand in relation to each other: on the screen, in their layer's order, and in which layer.
namespace sightline {

/// Lines the objects' bounds up along `axis` within the box round them all: `share` 0 is its left or top, 0.5 its
/// middle and 1 its right or bottom.
void alignObjects(Map& map, const ObjectIds& ids, Axis axis, double share);
/// Makes the gaps between the objects equal. The outermost two stay.
void distributeObjects(Map& map, const ObjectIds& ids, Axis axis);

enum class Restack { Raise, Lower, ToTop, ToBottom };

/// Changes the order within each layer. One step passes the nearest object that overlaps, or else the neighbour.
void restackObjects(Map& map, const ObjectIds& ids, Restack how);
/// The objects keep their ids, and their places on the screen.
[[nodiscard]] Status moveObjectsToLayer(Map& map, const ObjectIds& ids, LayerId target);

} // namespace sightline
