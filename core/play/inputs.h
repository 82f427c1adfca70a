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

/// About 46 hours of play.
inline constexpr int mostInputSteps = 10'000'000;

/// Reads lines of `STEPS KEYS`, such as `30 right+jump`. Blank lines and what follows a `#` are skipped.
[[nodiscard]] Result<Inputs> parseInputs(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] std::string inputsText(const Inputs& inputs);
/// Lengthens the last run if it has the same keys.
void appendInput(Inputs& inputs, InputRun run);

} // namespace sightline
