#pragma once

#include "core/proof/search/exploration.h"

namespace sightline {

struct TightJump {
    Point from{};   ///< The player's feet as it takes off.
    int window = 0; ///< On how many steps of the run-up the jump works.

    [[nodiscard]] int milliseconds() const { return window * 1000 / stepsPerSecond; }
};

/// With a window of a quarter of a second, a jump is easy.
inline constexpr int easyJumpWindow = 15;

/// For each of the states, the tightest jump on the way to it, unless all are easy. The root's body is `start`.
[[nodiscard]] std::vector<std::optional<TightJump>> tightestJumps(Stage& stage, const Places& places,
                                                                  const Body& start);

} // namespace sightline
