#pragma once

#include "core/doors/game.h"

#include <set>
#include <span>
#include <vector>

namespace sightline {

/// The maps of a game on a grid, each beside one that it has a door to, and on that door's side where there is room.
struct GameLayout {
    struct Spot {
        const IndexedMap* map = nullptr;
        CellPos cell{};
        bool isApart = false; ///< No door leads to it, and the game does not start there.
    };

    std::vector<Spot> spots{};                             ///< Those that are apart come last, in rows below the rest.
    std::set<std::pair<std::size_t, std::size_t>> links{}; ///< From one spot to another.
};

[[nodiscard]] GameLayout layOutGame(const Game& game);

/// Where the settings say that the game starts, or else the map with the most doors. Null if there is no map.
[[nodiscard]] const IndexedMap* mainMapOf(const Game& game, std::span<const IndexedMap* const> among);

} // namespace sightline
