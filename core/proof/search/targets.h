#pragma once

#include "core/play/playable_map.h"

#include <unordered_map>

namespace sightline {

/// An object that a route may lead to.
struct Target {
    ObjectId id = ObjectId::None;
    Rect box{};
    double distance = 0;    ///< How near counts.
    bool isGoal = false;    ///< It is an alarm if no route leads to it.
    bool isOnlyWay = false; ///< It is a goal only as a door, and any other door to its map will do.
    bool isSolid = false;   ///< It is here only as a goal, a door or a lock.
    bool isEnding = false;  ///< It is named like the end of a level, so nothing need lead on from it.
};

/// Those of one map, in file order: all objects but the player, camera zones and plain solids.
class Targets {
public:
    /// Where the settings have no `goals`, not even guessed ones, all that is not solid and has no role is a goal.
    explicit Targets(const PlayableMap& playable);

    [[nodiscard]] const std::vector<Target>& all() const { return m_all; }
    [[nodiscard]] std::optional<std::uint32_t> indexOf(ObjectId id) const
    {
        const auto found = m_indices.find(id);
        return found == m_indices.end() ? std::nullopt : std::optional(found->second);
    }
    /// The greatest `distance`.
    [[nodiscard]] double farthest() const { return m_farthest; }

private:
    std::vector<Target> m_all;
    std::unordered_map<ObjectId, std::uint32_t> m_indices;
    double m_farthest = 0;
};

} // namespace sightline
