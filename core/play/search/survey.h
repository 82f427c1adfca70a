#pragma once

#include "core/play/search/coverage.h"

namespace sightline {

/// All that one search of a whole level found.
struct Survey {
    Reach reach;
    Point start{};             ///< The middle of the player's box.
    std::vector<Rect> boxes{}; ///< Of each target.
    std::size_t reached = 0;
    Coverage reachable{};
    /// Nothing after a search that was cut short, when no place can be said to be never seen.
    std::optional<Coverage> seen{};
    Problems problems{};
};

/// Nothing if it was cancelled.
[[nodiscard]] std::optional<Survey> surveyLevel(Stage& stage, int budget, const std::stop_token& cancel = {});

} // namespace sightline
