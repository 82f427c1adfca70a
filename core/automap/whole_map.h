#pragma once

#include "core/automap/live/following.h"
#include "core/check/check_run.h"
#include "core/index/game_index.h"

// What the window and the commands do with all of a map's rules together.
namespace sightline::automap {

/// Applies the rules in the file `rules`, or else those that Tiled would find, and leaves live layers alone. `area` and
/// `editedLayers` are as for `applyRules`. The outcome has the rules' warnings too.
[[nodiscard]] Result<Run::Outcome> applyPlainRules(const Map& map, const Surroundings& round, RunOptions options,
                                                   const std::filesystem::path& rules = {}, const CellSet& area = {},
                                                   std::optional<std::set<std::string>> editedLayers = {});

/// That, and then makes the live layers again. A map that has those needs no other rules. Any fault refuses all.
[[nodiscard]] Result<Run::Outcome> automapWhole(const Map& map, const Surroundings& round, const RunOptions& options,
                                                const std::filesystem::path& rules = {}, const CellSet& area = {});

/// The text of a merged map with its live layers made again. A merge loads no tileset and its files may lie anywhere,
/// so both texts are read as if they were the file `home`.
[[nodiscard]] Result<std::string> withLiveLayersMade(std::string merged, std::string before,
                                                     const std::filesystem::path& home, const LoadOptions& options);

/// Warns of live layers that are not as their rules make them, or whose rules cannot run. The window has a banner for
/// that instead, since it knows of unsaved rules.
[[nodiscard]] Check staleLayerCheck(const GameIndex& index, const LoadOptions& options);

} // namespace sightline::automap
