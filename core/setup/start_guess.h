#pragma once

#include "core/doors/game.h"
#include "core/setup/evidence.h"

#include <span>

namespace sightline {

/// In a game with no object called `player`: what else its pictured hero is called, if it has one.
[[nodiscard]] std::optional<std::string> guessPlayerName(std::span<const IndexedMap* const> maps);
/// What marks the place at which the player starts in each map.
[[nodiscard]] Guess<Selector> guessStarts(const Game& game, std::span<const IndexedMap* const> maps,
                                          const PlayerSettings& player);
/// The map in which the game begins. There must be one to choose from.
[[nodiscard]] Guess<const IndexedMap*> guessFirstMap(const Game& game, std::span<const IndexedMap* const> maps,
                                                     const PlayerSettings& player);

} // namespace sightline
