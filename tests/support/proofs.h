#pragma once

#include "core/proof/map_proof.h"

namespace sightline::test {

/// Of that map by itself, from its player.
[[nodiscard]] Proof proofOf(const Map& map, const Settings& settings = {});

/// Whether playing the text of the target's route brings the player to it, alive.
[[nodiscard]] bool replays(const Proof& proof, const MapProof& map, const TargetProof& target);

/// The names of the goals that have a route, in file order; one whose route does not replay gets a `!`.
[[nodiscard]] std::string reachedNames(const Proof& proof);
[[nodiscard]] std::string reachedNames(const Map& map, const Settings& settings = {});

/// One line for each, as `rule: message`.
[[nodiscard]] std::string alarmsOf(const Proof& proof);

} // namespace sightline::test
