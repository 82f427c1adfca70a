#pragma once

#include "core/doors/game.h"

#include <filesystem>
#include <memory>

namespace sightline {

/// Indexes the place's game, and finds its doors.
[[nodiscard]] Result<std::shared_ptr<const Game>> readGame(const Place& place, const IndexOptions& options = {});

/// The nearest folder above the game's root that has maps which its doors name and it lacks. Empty if there is none.
[[nodiscard]] std::filesystem::path widerRootOf(const Game& game);

/// For a command, which has nobody to ask: takes that wider folder as the game's.
[[nodiscard]] Result<std::shared_ptr<const Game>> readWholeGame(const std::filesystem::path& path,
                                                                IndexOptions options = {});

/// The folders, worlds and maps that could not be read.
[[nodiscard]] Problems unreadPartsOf(const GameIndex& index);

} // namespace sightline
