#pragma once

#include "core/doors/game.h"
#include "core/store/store.h"

#include <filesystem>

namespace sightline {

/// Where the user has pointed, in any map.
struct DoorEnd {
    std::filesystem::path file{};
    ObjectId object = ObjectId::None; ///< The one that is there, if any.
    Point scene{};
};

struct DoorLink {
    DoorEnd door{};
    DoorEnd arrival{};
    bool isWayBack = false;
    bool replacesJob = false; ///< The object loses its name, and the properties that `otherJobOf` lists.
};

/// Makes the door lead to the arrival, as the game's other doors are written. Whatever object that takes and is not
/// there yet, at either end, is made after the likeness of theirs. Gives the link with those objects.
[[nodiscard]] Result<DoorLink> linkDoor(Transaction& edit, const Game& game, DoorLink link);

/// The link that would lead back, for what `linkDoor` gave. Its ends lie beside those of `link`, unless the game's
/// doors arrive at each other.
[[nodiscard]] Result<DoorLink> wayBackOf(Store& store, const Game& game, const DoorLink& link);

/// The properties with which an object that is no door does something else in the way that doors are written, such as
/// the script of a locked door.
[[nodiscard]] Properties otherJobOf(const Game& game, const DoorEnd& end);

/// Whether the middle of the door is solid, so that the player may not get to it.
[[nodiscard]] bool liesInWall(Store& store, const DoorEnd& door);

/// Of the objects that a click has hit, the one that is meant as an end of a door: a door, or else a small one that is
/// no wall. For the door itself it must also be of no other class than the game's doors. `None` if there is none.
[[nodiscard]] ObjectId doorEndAmong(const Game& game, const Snapshot& state, const std::filesystem::path& file,
                                    std::span<const Object* const> hits, bool isTheDoor);

} // namespace sightline
