#pragma once

#include "core/draw/class_colors.h"
#include "core/draw/game_look.h"
#include "core/draw/object_index.h"
#include "core/model/project.h"

#include <string>
#include <vector>

namespace sightline {

// What a game draws for the player, and for the objects that have no picture in the map.

/// The player as a tile object that draws in any map. With a `tile` it fills the drawn bounds `body`, and without one
/// it is a small figure that stands on the `box` that collides.
[[nodiscard]] Object figureOfPlayer(const Map& map, const std::optional<TileRef>& tile, const Rect& body,
                                    const Rect& box, bool facesLeft);
/// Nothing if the map lacks that object, or it has no picture.
[[nodiscard]] std::optional<TileRef> tileOfPlayer(const Map& map, ObjectId player);
/// The figure alone.
[[nodiscard]] Object standInOn(const Map& map, const Rect& box, bool facesLeft = false);

/// Stands for an object that the game would draw itself.
struct Marker {
    ObjectId object = ObjectId::None;
    Rect box{};
    Color color{};
    std::string kind{};
};

/// For the objects in `area` that have no picture and are neither hidden, solid, lines nor large areas of no class. A
/// crowded layer gets none.
[[nodiscard]] std::vector<Marker> markersIn(const Rect& area, const Map& map, const ObjectIndex& objects,
                                            const SolidSettings& solid, const GameLook& look,
                                            const ClassColors& colors);
/// A picture of several tiles with no name or class, such as a hill: nothing that a player collects.
[[nodiscard]] bool isScenery(const Map& map, const Object& object, const Rect& drawn);

} // namespace sightline
