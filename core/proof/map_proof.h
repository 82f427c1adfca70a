#pragma once

#include "core/proof/proof.h"

namespace sightline {

struct MapProofOptions {
    bool keepsPlaces = true; ///< In each visit: for `reachedArea`, and to find causes without a second search.
    MapSource neighbours{};  ///< Tells where the map's seams are open on the other side.
    std::stop_token cancel{};
};

/// Proves one map by itself, from `arrival` and from all its other entrances. Unless it is the only way into its game,
/// the player brings the keys and moves that it does not hold. Fails if there is nowhere to start from.
[[nodiscard]] Result<Proof> proveMap(const std::shared_ptr<const PlayableMap>& map, const Arrival& arrival,
                                     const MapProofOptions& options = {});

} // namespace sightline
