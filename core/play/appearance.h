#pragma once

#include "core/model/map.h"

// Which objects a game must draw something for, since the map does not show them.
namespace sightline {

/// Whether the object has a picture that can be seen at `scene`. Some games keep their objects under every tile layer
/// and draw them last, so that in the map the floor hides them.
[[nodiscard]] bool showsPicture(const Map& map, const Layer& layer, const Object& object, Point scene);
/// Whether the player, if there is one, would be unseen at `scene`.
[[nodiscard]] bool needsStandIn(const Map& map, ObjectId player, Point scene);
/// A picture of several tiles with no name or class, such as a hill: nothing that a player collects.
[[nodiscard]] bool isScenery(const Map& map, const Object& object, const Rect& drawn);

} // namespace sightline
