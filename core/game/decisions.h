#pragma once

#include "core/check/checks.h"
#include "core/doors/game.h"

#include <filesystem>
#include <span>

// What the user decides about a whole game goes into its settings file at once.
namespace sightline {

/// Writes the guessed rules into the game's settings file.
[[nodiscard]] Status confirmGuesses(const Game& game);

/// Adds them to `accepted` in the settings file, which need not exist.
[[nodiscard]] Status acceptFindings(std::span<const Finding> findings, const std::filesystem::path& settingsFile);

} // namespace sightline
