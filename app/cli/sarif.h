#pragma once

#include "app/cli/invocation.h"
#include "core/game/game_check.h"

namespace sightline::cli {

/// The findings as a SARIF 2.1.0 log, which code review sites show beside the files.
[[nodiscard]] Json sarifOf(const GameReport& report);

} // namespace sightline::cli
