#pragma once

#include "core/setup/set_up.h"

#include <deque>
#include <filesystem>
#include <memory>
#include <string>

namespace sightline {

/// The maps of a game, made ready to play as they are asked for. One thread at a time may use it.
class GameMaps {
public:
    GameMaps(const std::shared_ptr<const Game>& game, const SetUpOptions& options);
    /// With guesses that have been made already.
    GameMaps(std::shared_ptr<const Game> game, std::shared_ptr<const SetUp> setUp, const SetUpOptions& options);

    /// For a map that is at hand, with the settings that are stated for it.
    [[nodiscard]] PlayableMap prepare(const std::filesystem::path& file, Map map, Settings stated) const;
    /// Reads the map, unless it is one of the last few.
    [[nodiscard]] Result<std::shared_ptr<const PlayableMap>> load(const std::filesystem::path& file);

private:
    std::shared_ptr<const Game> m_game;
    std::shared_ptr<const SetUp> m_setUp;
    LoadOptions m_loading;
    OpacityReader m_opacity;
    std::deque<std::shared_ptr<const PlayableMap>> m_recent;
};

} // namespace sightline
