#pragma once

#include "core/setup/set_up.h"

#include <deque>
#include <filesystem>
#include <memory>
#include <string>

namespace sightline {

/// What its game says of a map. One that is not in the game gets the guesses alone.
[[nodiscard]] GameKnowledge knowledgeOf(const Game& game, const SetUp& setUp, const std::filesystem::path& map);
/// The bytes of the game's settings file with the guesses that it lacks. It need not exist.
[[nodiscard]] Result<std::string> settingsWithGuesses(const GameIndex& index, const SetUp& setUp,
                                                      const std::string& bytes);
/// Writes those. Gives whether the file changed.
[[nodiscard]] Result<bool> acceptGuesses(const GameIndex& index, const SetUp& setUp);

/// The maps of a game, made ready to play as they are asked for. One thread at a time may use it.
class GameMaps {
public:
    GameMaps(std::shared_ptr<const Game> game, const SetUpOptions& options);

    /// For a map that is at hand, with the settings that are stated for it.
    [[nodiscard]] PlayableMap prepare(const std::filesystem::path& file, Map map, Settings stated) const;
    /// Reads the map, unless it is one of the last few.
    [[nodiscard]] Result<std::shared_ptr<const PlayableMap>> load(const std::filesystem::path& file);

private:
    std::shared_ptr<const Game> m_game;
    SetUp m_setUp;
    LoadOptions m_loading;
    OpacityReader m_opacity;
    std::deque<std::shared_ptr<const PlayableMap>> m_recent;
};

} // namespace sightline
