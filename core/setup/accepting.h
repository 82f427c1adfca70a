#pragma once

#include "core/setup/set_up.h"

#include <string>

namespace sightline {

/// The bytes of the game's settings file with the guesses that it lacks. It need not exist.
[[nodiscard]] Result<std::string> settingsWithGuesses(const GameIndex& index, const SetUp& setUp,
                                                      const std::string& bytes);
/// Writes those. Gives whether the file changed.
[[nodiscard]] Result<bool> acceptGuesses(const GameIndex& index, const SetUp& setUp);

} // namespace sightline
