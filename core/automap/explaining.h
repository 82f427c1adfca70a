#pragma once

#include "core/automap/live/live_plan.h"

// Which rule made a cell, or why none did.
namespace sightline::automap {

struct Explanation {
    std::string text{};
    /// The rule that made the cell, or else the one that came nearest. Empty if there is none.
    std::filesystem::path ruleMap{};
    std::string ruleName{};
    CellRect ruleBox{};
    CellSet looksAt{};               ///< The cells of the map that this rule tests.
    std::optional<CellPos> misfit{}; ///< The one of them that does not fit.
};

/// For `layer` if it is live, else for a live layer that is made from it, else for itself if the rules write it;
/// otherwise for the top layer of which that is true, and rather one with a tile in that cell. `options` are for the
/// rules that are not those of a live layer.
[[nodiscard]] Explanation explainCell(const Map& map, LayerId layer, CellPos cell, const Surroundings& round,
                                      const RunOptions& options = {});

} // namespace sightline::automap
