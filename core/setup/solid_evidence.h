#pragma once

#include "core/setup/evidence.h"

#include <string>

namespace sightline {

// What the cells of a game's maps say about its solids, beyond what their names do.

struct SolidGuess {
    SolidSettings solid{};
    std::string reason{};
    std::string oneWayReason{};
};

[[nodiscard]] SolidGuess weighSolids(const MapGroup& group, MovementModel model, const OpacityReader& opacity);
/// What the player would stand on, were this a platformer.
[[nodiscard]] SolidSettings groundIfSideOn(const MapGroup& group);

} // namespace sightline
