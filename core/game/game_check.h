#pragma once

#include "core/game/door_findings.h"

#include <filesystem>
#include <span>
#include <vector>

namespace sightline {

struct GameFinding : Finding {
    std::filesystem::path settingsFile{}; ///< The one that applies to it.
};

struct GameReport {
    std::vector<GameFinding> findings{};
    std::size_t accepted = 0;
    Problems unreadable{}; ///< The maps that could not be checked, and why.
    std::size_t checked = 0;
};

/// Checks the maps of one game or of several, and the rules that span maps.
class GameCheck {
public:
    explicit GameCheck(const LoadOptions& loading) : m_loading(shareReferences(loading)) {}

    /// On all cores.
    void checkMaps(const Game& game, std::span<const IndexedMap* const> maps);
    /// The worlds and the folders in the place that the user has named.
    void checkWorldsAndFolders(const GameIndex& index);
    /// Adds what something else has found in a map.
    void add(const GameIndex& index, const IndexedMap& map, std::vector<Finding> findings);

    /// A cause that many maps share is reported for the first of them only, unless it `listsAll`.
    [[nodiscard]] GameReport report(bool listsAll) const;

private:
    void addAt(const std::filesystem::path& settingsFile, const Settings& settings, std::vector<Finding> findings);

    LoadOptions m_loading;
    WallFinder m_walls;
    GameReport m_report;
};

/// A world that cannot be read, a pattern that cannot be used, and maps that are missing.
[[nodiscard]] std::vector<Finding> worldFindings(const GameIndex& index, const IndexedWorld& world);

/// The worst that the index alone shows of each map and world that has any problem.
[[nodiscard]] std::map<std::filesystem::path, Problem> worstProblemsOf(const Game& game);

} // namespace sightline
