#pragma once

#include "core/proof/causes/blocked_ways.h"

namespace sightline {

/// The places that nothing leads out of, and the locks that waste a key. A place that is a dead end only because of
/// one of the `blocked` ways is left out, and so is one that holds its level's last goal.
[[nodiscard]] std::vector<Alarm> deadEnds(const Searched& searched, std::span<const Alarm> blocked);

} // namespace sightline
