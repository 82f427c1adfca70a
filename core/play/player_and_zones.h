#pragma once

#include "core/model/change_set.h"
#include "core/model/settings.h"
#include "sightline/problem.h"

namespace sightline {

/// Why an object might be the player; a later value beats an earlier one.
enum class Claim { None, NameOrClassInAnyCase, Name, Id };

[[nodiscard]] Claim claimToPlay(const Map& map, const Object& object, const PlayerSettings& player);
[[nodiscard]] bool isCameraZone(const Map& map, const Object& object);

/// Picks the player from objects that it is shown in file order: the last of those with the best claim.
struct PlayerChoice {
    ObjectId id = ObjectId::None;
    ObjectId publicId = ObjectId::None;
    Claim claim = Claim::None;
    int equals = 0; ///< How many objects have that claim.

    /// Returns whether `object` is now the choice.
    bool consider(const Object& object, Claim its);
    [[nodiscard]] Problems warnings(const PlayerSettings& player) const;
};

/// The objects that have a part in the game: the player and the camera zones.
class PlayerAndZones {
public:
    PlayerAndZones(const Map& map, PlayerSettings player);

    /// `changes` leads from the map last seen to `map`. It costs in proportion to the changes, so it suits a drag.
    void update(const Map& map, const PlayerSettings& player, const ChangeSet& changes);

    /// `None` if the map has no player.
    [[nodiscard]] ObjectId player() const { return m_choice.id; }
    [[nodiscard]] const ObjectIds& cameraZones() const { return m_zones; }
    [[nodiscard]] Problems warnings() const { return m_choice.warnings(m_settings); }

private:
    void choose(const Map& map);

    PlayerSettings m_settings;
    ObjectIds m_candidates;
    ObjectIds m_zones;
    PlayerChoice m_choice;
};

/// Settings under which `id` is the player: by its name where that is enough, else by its id.
[[nodiscard]] PlayerSettings withPlayer(const Map& map, PlayerSettings player, ObjectId id);
/// If a renaming has made the player of `before` stop being it in `after`: settings under which it still is.
[[nodiscard]] std::optional<PlayerSettings> followingRename(const Map& before, const Map& after,
                                                            const PlayerSettings& player);

[[nodiscard]] Problem noPlayerProblem(const PlayerSettings& player);

} // namespace sightline
