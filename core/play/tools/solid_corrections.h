#pragma once

#include "core/play/solids/solids.h"

#include <optional>
#include <string>

namespace sightline {

// What a click of the tool that marks solids does to the settings.

/// A tile or an object under the pointer.
struct PointedSolid {
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    Gid gid = 0;
    Surface surface = Surface::None;
};

/// The tile of the `current` layer, if that has one there. Else what is solid there, or the top object or tile.
[[nodiscard]] std::optional<PointedSolid> pointedAt(Solids& solids, LayerId current, Point scene, double reach);

/// Each of these changes `solid`, and says what it does. The first makes all that is like `pointed` a `surface`: the
/// same tile in every map, the object's class, or failing that its layer.
std::string setKindSurface(SolidSettings& solid, const Map& map, const PointedSolid& pointed, Surface surface);
std::string setLayerSurface(SolidSettings& solid, const std::string& name, Surface surface);
/// Switches the tiles that lie on top of each other at `scene` in or out of the walkable ones.
std::string switchWalkable(SolidSettings& solid, const Map& map, Point scene);

} // namespace sightline
