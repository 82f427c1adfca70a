#pragma once

#include "core/setup/set_up.h"

#include <filesystem>

namespace sightline {

/// What its game says of a map. One that is not in the game gets the guesses alone.
[[nodiscard]] GameKnowledge knowledgeOf(const Game& game, const SetUp& setUp, const std::filesystem::path& map);

} // namespace sightline
