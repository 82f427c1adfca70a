#pragma once

#include "core/proof/causes/obstacles.h"
#include "core/proof/proof.h"
#include "core/setup/set_up.h"

#include <mutex>

namespace sightline {

/// Proves a whole game, and keeps what it has learnt of each map, so that after an edit it searches only what the edit
/// has changed. Any thread may use it; a second proof waits for the first.
class GameProver {
public:
    GameProver(const LoadOptions& loading, OpacityReader opacity);

    /// From the game's start, through its doors and seams. A game that has neither is a set of levels, and each is
    /// proved by itself. If it is cancelled, what it gives means nothing.
    [[nodiscard]] Proof prove(const Game& game, const SetUp& setUp, const std::stop_token& cancel = {});

    /// The maps as the last proof had them, for replaying its routes.
    [[nodiscard]] static MapSource sourceOf(const Proof& proof);

private:
    struct Known {
        std::shared_ptr<const IndexedMap> entry{};
        std::shared_ptr<const PlayableMap> map{};
        std::unique_ptr<MapSummary> summary{};
        std::optional<Proof> alone{};
    };

    /// Gives the problems of the maps that cannot be read.
    Problems catchUp(const Game& game, const SetUp& setUp, const std::stop_token& cancel);
    [[nodiscard]] Proof proveLinked(const std::filesystem::path& start, bool isStartStated,
                                    const std::stop_token& cancel);
    [[nodiscard]] Proof proveEach(const std::stop_token& cancel);

    std::mutex m_mutex;
    LoadOptions m_loading;
    OpacityReader m_opacity;
    std::map<std::filesystem::path, Known> m_known;
    std::map<std::filesystem::path, ObstacleFinder> m_finders;
};

} // namespace sightline
