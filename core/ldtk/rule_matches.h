#pragma once

#include "core/automap/authoring/grid_rules.h"
#include "core/io/ldtk/source.h"

// Where one of LDtk's rules applies, said as grid rules that have no tile yet. Steps count the cells of LDtk's layer.
namespace sightline::ldtk {

/// It applies wherever any of them does.
using Matches = std::vector<automap::GridRule>;

/// The gids of the values that an entry of a pattern names, ascending. The entry is positive, and not `Rule::anyValue`.
using ValueGids = std::function<std::vector<Gid>(int entry)>;

/// For the pattern as `flips` mirrors it. Empty if it asks for a value that there is not.
[[nodiscard]] Matches matchesOf(const Rule& rule, int flips, const ValueGids& gidsOf);
/// For the cell that lies `step` away from the one that matches.
[[nodiscard]] Matches shifted(Matches matches, CellPos step);

/// Whether both may apply in one cell.
[[nodiscard]] bool canCoincide(const Matches& a, const Matches& b);
/// Applies just where both do.
[[nodiscard]] Matches coincidences(const Matches& a, const Matches& b);

/// For a map that has `factor` by `factor` cells in each of LDtk's. The bottom-left one stands for them all.
[[nodiscard]] automap::GridRule inSmallerCells(automap::GridRule rule, int factor);

} // namespace sightline::ldtk
