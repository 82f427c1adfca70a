#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "core/objects/object_frame.h"
#include "core/scene/scene.h"

// Finding objects as a view shows them. The offsets that come with them include the view's parallax.
namespace sightline {

/// How near, in screen pixels, the pointer must come to a line or a handle.
inline constexpr double pointerReach = 5;

/// Whether the pointer has gone far enough from where it was pressed for a click to become a drag.
[[nodiscard]] inline bool isDrag(Point pressed, const PointerEvent& event)
{
    return length(event.scene - pressed) * event.zoom >= 4;
}

/// The object layers that are drawn, bottom first, each with the offset at which this view draws it.
[[nodiscard]] std::vector<PlacedLayer> shownObjectLayers(const Map& map, std::optional<Point> parallaxCenter);
/// Those of `ids` that are on these layers, in file order.
[[nodiscard]] std::vector<PlacedObject> shownObjects(const std::vector<PlacedLayer>& layers, const ObjectIds& ids);

enum class Locked { Skip, Include };

/// An object of one of a scene's maps. Its offset includes that map's origin.
struct SceneObject : PlacedObject {
    std::size_t map = 0; ///< An index into `Scene::maps`.
};

/// The visible objects under the pointer, which is on the plane. Those of an upper map come first, and of each map the
/// likeliest: the top one, or a smaller one that shows through it. The name of an object of the main map counts as a
/// part of it, which lies above all but pictures.
[[nodiscard]] std::vector<SceneObject> objectsAt(const Scene& scene, const PointerEvent& event,
                                                 Locked locked = Locked::Skip);
/// The same for a scene of just the edited map.
[[nodiscard]] std::vector<PlacedObject> objectsAt(const Editor& editor, const PointerEvent& event,
                                                  Locked locked = Locked::Skip);
/// The visible objects of unlocked layers that `area` touches, in no order.
[[nodiscard]] ObjectIds objectsTouching(const Editor& editor, const Rect& area, std::optional<Point> parallaxCenter);

[[nodiscard]] Overlay::Path outlinePath(const Map& map, const PlacedObject& placed, Overlay::Role role);
[[nodiscard]] Overlay::Path boxPath(const Rect& box, Overlay::Role role);
/// Whether so many objects are under the pointer that working out the likeliest is too slow for a hover.
[[nodiscard]] bool isCrowdAt(const Editor& editor, const PointerEvent& event);

} // namespace sightline
