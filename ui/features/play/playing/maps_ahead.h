#pragma once

#include "ui/features/play/games.h"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

namespace sightline::ui {

/// Reads the maps behind the nearest doors and seams while a game is under way, so that going there takes no pause.
class MapsAhead {
public:
    MapsAhead(Workspace& workspace, Games& games) : m_workspace(workspace), m_games(games) {}

    /// As a `MapSource`. It waits for a map that is not there yet.
    [[nodiscard]] Result<std::shared_ptr<const PlayableMap>> playable(const std::filesystem::path& file);
    /// For a player at `scene`. It lets go of the maps that are far from there.
    void lookAhead(const PlayableMap& map, Point scene);
    /// Makes a map that `playable` gave the current one. Null if that fails.
    OpenMap* show(const std::filesystem::path& file);
    void clear() { m_maps.clear(); }

private:
    struct Ahead {
        Job reading{};
        std::optional<Result<LoadedMap>> read{};
    };

    Ahead& startReading(const std::filesystem::path& file);

    Workspace& m_workspace;
    Games& m_games;
    std::map<std::filesystem::path, Ahead> m_maps;
};

} // namespace sightline::ui
