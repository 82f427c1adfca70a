#pragma once

#include "core/proof/proof.h"

namespace sightline {

/// A part of the scene, in squares.
struct Coverage {
    Point origin{};
    double side = 1;
    PixelSize size{};                  ///< In squares.
    std::vector<std::uint8_t> marks{}; ///< Row by row; 1 inside.

    [[nodiscard]] Rect area() const { return {origin.x, origin.y, size.width * side, size.height * side}; }
    [[nodiscard]] bool contains(Point scene) const;
};

// These two are for a proof that has kept its places, and a stage of its map.

/// Where some part of the player's box can be.
[[nodiscard]] Coverage reachedArea(Stage& stage, const MapProof& proof);
/// What the camera shows from some place that the player can reach.
[[nodiscard]] Coverage seenArea(Stage& stage, const MapProof& proof);

} // namespace sightline
