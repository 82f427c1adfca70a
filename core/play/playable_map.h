#pragma once

#include "core/play/player_and_zones.h"
#include "core/play/solids/solids.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sightline {

// A map with all that playing it needs to know of its game. Boxes are in the scene pixels of the map that they lie in.

/// A place at which the player may come into a map.
struct Entrance {
    Rect place{};
    ObjectId object = ObjectId::None; ///< The one that marks it, if any does.
    std::filesystem::path from{};     ///< The map whose door leads here. Empty for a start.

    bool operator==(const Entrance&) const = default;
};

/// A door to another map, or to another place in this one: an object, or else all tiles of a layer.
struct Doorway {
    ObjectId object = ObjectId::None;
    LayerId layer = LayerId::None;
    std::filesystem::path target{};
    std::optional<Rect> arrival{}; ///< Without it, one arrives where that map starts.
    bool needsPress = false;

    bool operator==(const Doorway&) const = default;
};

/// A map that lies against this one.
struct Seam {
    std::filesystem::path target{};
    Point origin{}; ///< Where its scene pixel (0, 0) lies.
    Rect box{};     ///< A part of it that lies outside this one.

    bool operator==(const Seam&) const = default;
};

/// What the rest of its game says of a map.
struct Ways {
    std::vector<Entrance> arrivals{};
    std::vector<Doorway> doors{};
    std::vector<Seam> seams{};
    bool isFirst = false;                         ///< The game starts in it, so `start.object` is one of its objects.
    Shared<std::set<std::string>> layersOfGame{}; ///< The names of all maps' layers, in folded letter case.

    bool operator==(const Ways&) const = default;
};

/// What has been worked out for a map from its whole game.
struct GameKnowledge {
    Shared<Settings> guessed{};
    Ways ways{};

    bool operator==(const GameKnowledge&) const = default;
};

struct PlayableMap {
    Map map{};
    Settings settings{}; ///< With the guesses that apply.
    ObjectIndex objects{map};
    PlayerAndZones playerAndZones{map, settings.player};
    std::filesystem::path file{};
    Ways ways{};
    OpacityReader opacity{};
};

/// Gives the map of a file that a door or a seam leads to.
using MapSource = std::function<Result<std::shared_ptr<const PlayableMap>>(const std::filesystem::path&)>;

/// What marks the start of the map, other than the player's object.
[[nodiscard]] std::vector<Entrance> startsOf(const PlayableMap& playable);
/// Where the map starts, and then where doors arrive in it, each place once. The player's object is not among them.
[[nodiscard]] std::vector<Entrance> entrancesOf(const PlayableMap& playable);
/// Such as `Start` or `From town (4, 12)`, with the cell.
[[nodiscard]] std::string describe(const Entrance& entrance, const Map& map);

} // namespace sightline
