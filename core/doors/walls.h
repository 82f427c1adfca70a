#pragma once

#include "core/doors/game.h"
#include "core/play/solids/solids.h"

#include <filesystem>
#include <map>
#include <mutex>

namespace sightline {

/// Whether a scene point lies in a wall, and not just on the floor or against one.
[[nodiscard]] bool isSolidAt(Solids& solids, Point point);

/// Tells whether a door arrives in a wall, which takes the cells of the other map. It remembers the answers for as long
/// as that map and its settings stay as they are. Any thread may ask.
class WallFinder {
public:
    [[nodiscard]] bool isInWall(const Game& game, const Door& door);

private:
    struct Answers {
        FileStamp stamp{};
        Shared<Settings> settings{};
        std::map<std::pair<double, double>, bool> byPoint{};
    };

    std::mutex m_mutex;
    std::map<std::filesystem::path, Answers> m_answers;
};

} // namespace sightline
