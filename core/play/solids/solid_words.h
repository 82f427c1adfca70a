#pragma once

#include "core/play/solids/solid_rules.h"

#include <string_view>

namespace sightline {

// What a name says about solids. Words count only whole.

struct SolidMeaning {
    Surface surface = Surface::None;
    /// The name says what is pictured, as `walls` and `floor` do, and not that it collides.
    bool isArt = false;
};

[[nodiscard]] SolidMeaning meaningOfLayer(std::string_view name, MovementModel movement);
/// A kind of object says what it is in its last word: a `StoneWall` is a wall, and a `WallTorch` is not.
[[nodiscard]] SolidMeaning meaningOfKind(std::string_view name, MovementModel movement);

/// Adds to `solid` the entry that picks what has this property, if the property tells of a surface or of sides.
void learnProperty(SolidSettings& solid, const Property& property, MovementModel movement);
/// Such as `collision=false`.
[[nodiscard]] bool switchesCollisionOff(const Property& property);

} // namespace sightline
