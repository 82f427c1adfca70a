#pragma once

#include "core/automap/live/making.h"

namespace sightline::automap {

/// Whose change it is.
enum class Author {
    User,   ///< What it paints on a live layer is painted by hand from then on.
    Outside ///< Another program, or a merge. A tile of theirs that the rules never put stays, until the user decides.
};

/// Adds to `after` what its live layers need, given that it was `before`: they are made again round what changed in
/// their sources, and note what was painted over by hand. A layer whose rules cannot be run stays as it is.
[[nodiscard]] Status followChange(const Map& before, Map& after, const Surroundings& round, Author author);

/// Those of `cells` that hold a tile which the rules never put.
[[nodiscard]] CellSet foreignCells(const Map& map, const LivePlan& plan, const CellSet& cells);

/// Marks these cells of a live layer as painted by hand, or takes any mark off them.
[[nodiscard]] Status setPaintedByHand(Map& map, LayerId layer, const CellSet& cells, bool byHand);

} // namespace sightline::automap
