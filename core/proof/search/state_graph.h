#pragma once

#include "core/proof/search/exploration.h"

namespace sightline {

/// Works out what each state of an exploration can lead to, and writes that into its marks. The player is in no dead
/// end where its box meets one of `outlets`, or touches an ending.
void markStates(Exploration& found, const Targets& targets, std::span<const Rect> outlets);

/// After that: the sets of states within which the player can go anywhere, and from which nothing leads out.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> trapsIn(const Exploration& found);

} // namespace sightline
