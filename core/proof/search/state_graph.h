#pragma once

#include "core/proof/search/exploration.h"

namespace sightline {

/// Works out what each state of an exploration can lead to, and writes that into its marks. The player is in no dead
/// end where its box meets one of `outlets`, or touches an ending. A death leads back to the first state, unless
/// the search `isResumed` after a pickup, and then to what an earlier one has judged.
void markStates(Exploration& found, const Targets& targets, std::span<const Rect> outlets, bool isResumed);

/// After that: the sets of states within which the player can go anywhere, and from which nothing leads out.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> trapsIn(const Exploration& found);

} // namespace sightline
