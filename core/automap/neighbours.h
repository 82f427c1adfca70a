#pragma once

#include "core/automap/live/live_plan.h"
#include "core/index/game_index.h"

namespace sightline::automap {

/// The maps of the world that lie near that one, are finite and can be read, and whose cells line up with its own.
[[nodiscard]] std::vector<Neighbour> neighboursOf(const GameIndex& index, const std::filesystem::path& file,
                                                  RuleLibrary& library);

/// For a command, which has no index: the game round the map is read only if rules look across a seam.
[[nodiscard]] Surroundings surroundingsOnDisk(const std::filesystem::path& file, RuleLibrary& library);

} // namespace sightline::automap
