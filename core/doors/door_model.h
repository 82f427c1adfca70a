#pragma once

#include "core/doors/game.h"

#include <memory>
#include <vector>

namespace sightline {

/// Whether two properties' names differ at most in a number at their end, as those of a script's lines do.
[[nodiscard]] bool areNumberedAlike(std::string_view one, std::string_view other);

/// What a new door is made after: one of the game's own, where it has any.
class DoorModel {
public:
    /// For a door at `scene` in `map`, or for the one that leads back to there. `existing` is the door that is there.
    DoorModel(const Game& game, const IndexedMap* map, Point scene, const Door* existing, bool isWayBack);

    [[nodiscard]] const DoorReader& reader() const { return *m_reader; }
    /// Null in a game without doors.
    [[nodiscard]] const Door* door() const { return m_door; }
    /// Whether one arrives at an object, and whether that is as a rule a door itself.
    [[nodiscard]] bool arrivesAtObject() const;
    [[nodiscard]] bool arrivesAtDoor() const;
    /// Whether one often arrives on the very door that leads back, as in games whose doors mind which way one faces.
    [[nodiscard]] bool arrivesOnTheWayBack() const;
    /// Those properties of the model that most doors have, with values that many have.
    [[nodiscard]] Properties usualProperties() const;

private:
    const Game& m_game;
    std::shared_ptr<const DoorReader> m_reader;
    std::vector<const Door*> m_alike; ///< The doors of that rule that are objects.
    const Door* m_door = nullptr;
};

} // namespace sightline
