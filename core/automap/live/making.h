#pragma once

#include "core/automap/live/live_plan.h"

// Making live layers. A cell that has no `Mark` holds what a run over the whole map would put there, if the
// layer were empty at its start.
namespace sightline::automap {

/// Every cell of the layer in which the rules may put a tile, or that holds one.
[[nodiscard]] CellSet wholeRegion(const Map& map, const LivePlan& plan);
/// Every cell that may change when those of the sources do.
[[nodiscard]] CellSet regionReachedBy(const CellSet& changed, const Map& map, const LivePlan& plan);

/// What the rules put in `region`, whatever is painted by hand. `map` gets the tilesets that it needs.
[[nodiscard]] Result<TileGrid> madeCells(Map& map, const LivePlan& plan, const CellSet& region);
/// Gives `cells` those of `made` in `region`.
void copyRegion(const TileGrid& made, const CellSet& region, TileGrid& cells);

/// Makes the cells of `region` again that have no mark.
[[nodiscard]] Status remake(Map& map, const LivePlan& plan, CellSet region);
/// The same for all cells of all live layers whose rules can run.
[[nodiscard]] Status remakeLiveLayers(Map& map, const Surroundings& round);
/// The cells that making the whole layer again would change.
[[nodiscard]] Result<CellSet> staleCells(const Map& map, const LivePlan& plan);

/// Each comes after those that it is made from. A layer whose plan fails has that problem in its place.
[[nodiscard]] std::vector<Result<LivePlan>> planLiveLayers(const Map& map, const Surroundings& round);

} // namespace sightline::automap
