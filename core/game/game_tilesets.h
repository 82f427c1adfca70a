#pragma once

#include "core/index/game_index.h"

namespace sightline {

struct GameTileset {
    std::string name{};
    std::filesystem::path file{}; ///< Empty for one that maps embed.
    Shared<Tileset> embedded{};
    std::size_t maps = 0; ///< How many use it.
};

/// The game's tileset files, and each other sheet that its maps embed, once. The most used come first.
[[nodiscard]] std::vector<GameTileset> tilesetsOf(const GameIndex& index);

} // namespace sightline
