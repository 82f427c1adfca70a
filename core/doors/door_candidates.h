#pragma once

#include "core/doors/game.h"

#include <vector>

namespace sightline {

/// The rules that some value speaks for, because it names a map or has a map's name in it. Those with a pattern come
/// first, and in each kind the likeliest. Their arrivals are only what the value's shape suggests.
[[nodiscard]] std::vector<DoorRule> candidateRules(const GameIndex& index, const MapNames& names,
                                                   const std::vector<std::vector<DoorHolder>>& holders);

} // namespace sightline
