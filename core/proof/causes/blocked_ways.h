#pragma once

#include "core/proof/causes/obstacles.h"
#include "core/proof/game_search.h"
#include "core/proof/proof.h"

namespace sightline {

/// What the findings are worked out from.
struct Searched {
    const MapSummaries& maps;
    const GameReach& reach;
    /// For a lone map: the search from its main entrances alone. An exit that only the others lead to is cut off.
    const GameReach* fromMain = nullptr;
    Severity ofUnlinkedMaps = Severity::Error;
};

/// One alarm for each cause that keeps the player from goals or from maps. It looks in several maps at once.
[[nodiscard]] std::vector<Alarm> blockedWays(const Searched& searched,
                                             std::map<std::filesystem::path, ObstacleFinder>& finders,
                                             const std::stop_token& cancel);

/// An alarm about that object, or else about the map.
[[nodiscard]] Alarm alarmIn(const PlayableMap& map, Severity severity, std::string rule, std::string message,
                            ObjectId object = ObjectId::None);

} // namespace sightline
