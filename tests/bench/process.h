#pragma once

#include "tests/bench/bench.h"

namespace sightline::bench {

struct Sample {
    Figures figures{};
    double peakMegabytes = 0;
    double outputBytes = 0;
};

/// Runs a process in the current folder. Its figures are the lines `figure VALUE NAME` that it prints, or else its
/// whole time.
[[nodiscard]] Result<Sample> sample(const Words& words);

} // namespace sightline::bench
