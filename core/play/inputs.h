#pragma once

#include "core/base/result.h"
#include "sightline/walker.h"

#include <string_view>

namespace sightline {

/// One line of an input file.
struct InputRun {
    int steps = 0;
    Keys keys{};

    bool operator==(const InputRun&) const = default;
};
using Inputs = std::vector<InputRun>;

/// How a run begins, where that is not as usual. An input file says so in lines that begin with `#!`.
struct Opening {
    bool guesses = false;          ///< With every guess about the game.
    bool isEquipped = false;       ///< With the keys and moves that the map does not hold.
    std::optional<Point> from{};   ///< The middle of the player's box.
    std::vector<ObjectId> taken{}; ///< Pickups of the map that the player has already, by the ids in its file.

    bool operator==(const Opening&) const = default;
};

/// About 46 hours of play.
inline constexpr int mostInputSteps = 10'000'000;

/// Reads lines of `STEPS KEYS`, such as `30 right+jump`. Blank lines and what follows a `#` are skipped.
[[nodiscard]] Result<Inputs> parseInputs(std::string_view text, const std::filesystem::path& file,
                                         Opening* opening = nullptr);
[[nodiscard]] std::string openingText(const Opening& opening);
[[nodiscard]] std::string inputsText(const Inputs& inputs);
/// Lengthens the last run if it has the same keys.
void appendInput(Inputs& inputs, InputRun run);

} // namespace sightline
