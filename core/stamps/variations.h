#pragma once

#include "core/stamps/cutout.h"

// A stamp that has several looks, of which one is drawn by lot each time.
namespace sightline {

struct Variation {
    Cutout cutout{};
    double probability = 1; ///< A weight among the others.
};
using Variations = std::vector<Variation>;

/// The index of the one that `chance`, from 0 up to 1, falls on. If none has any weight, all have the same.
[[nodiscard]] std::size_t drawVariation(const Variations& variations, double chance);

/// The tiles that fill `region`, as a cutout for each variation. From `origin` on, each block as large as the largest
/// variation gets one that is drawn by lot. Objects are left out.
[[nodiscard]] std::vector<Cutout> repeatedOver(const Variations& variations, const CellSet& region, CellPos origin,
                                               std::uint32_t seed);
/// The same, but each cell is drawn by itself, with all its layers: a wall keeps its collision. A cell's weight is its
/// variation's times that of its top tile.
[[nodiscard]] std::vector<Cutout> scatteredOver(const Variations& variations, const CellSet& region,
                                                std::uint32_t seed);

} // namespace sightline
