#pragma once

#include "core/automap/authoring/examples.h"
#include <stop_token>

// Finding the few questions about a cell's surroundings that tell its tile: the second step of learning.
//
// A tree of questions is grown until it explains all, and is then cut back to what is worth saying: a question stays
// if it takes fewer bits to state than it saves in stating the tiles. That is what tells a corner piece, which follows
// from the surroundings, from a variant, which does not. The tree then becomes a list in which the first fit decides.
namespace sightline::automap {

/// Which symbols may stand at each place of a context, as bits.
using ContextPattern = std::array<std::uint32_t, stepCount + 1>;
inline constexpr std::uint32_t anySymbol = ~0U;

struct DecisionList {
    /// The last one fits every context.
    std::vector<ContextPattern> patterns{};
    /// How many bits the tree and the tiles take together. Of two ways to read the maps, the one with fewer is better.
    double bits = 0;

    [[nodiscard]] std::size_t firstFit(const Context& context) const;
};

/// Once cancelled, it soon gives a list that is of no use.
[[nodiscard]] DecisionList findDecisionList(const Examples& examples, const std::stop_token& cancel);

} // namespace sightline::automap
