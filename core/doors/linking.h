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
};

/// Makes the door lead to the arrival, as the game's other doors are written. Whatever object that takes and is not
/// there yet, at either end, is made after the likeness of theirs. Gives the link with those objects.
[[nodiscard]] Result<DoorLink> linkDoor(Transaction& edit, const Game& game, DoorLink link);

/// The link that would lead back, for what `linkDoor` gave. Its ends lie beside those of `link`, unless the game's
/// doors arrive at each other.
[[nodiscard]] Result<DoorLink> wayBackOf(Store& store, const Game& game, const DoorLink& link);

/// Of the objects that a click has hit, the one that is meant as an end of a door: a door, or else a small one that is
/// no wall. For the door itself it must also be of no other class than the game's doors. `None` if there is none.
[[nodiscard]] ObjectId doorEndAmong(const Game& game, const Snapshot& state, const std::filesystem::path& file,
                                    std::span<const Object* const> hits, bool isTheDoor);

} // namespace sightline
