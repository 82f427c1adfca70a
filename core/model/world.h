#pragma once

#include "core/base/shared.h"
#include "core/base/units.h"
#include "sightline/property.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace sightline {

/// One entry of a world's list of maps.
struct WorldEntry {
    FileRef file{};
    PixelRect place{};                   ///< Its size is only a hint, and is often 0.
    std::optional<std::size_t> stored{}; ///< Its index in the loaded list. It makes no two entries differ.

    bool operator==(const WorldEntry& other) const { return file == other.file && place == other.place; }
};

/// Places the files in the world's folder by two numbers in their names.
struct WorldPattern {
    std::string expression{};
    CellPos multiplier{1, 1};
    CellPos offset{};
    PixelSize mapSize{};

    bool operator==(const WorldPattern&) const = default;
};

/// Maps placed on one plane, as a `.world` file has them.
struct World {
    std::vector<WorldEntry> entries{};
    std::vector<WorldPattern> patterns{};
    bool onlyAdjacent = false;
    Shared<std::string> loaded{}; ///< The bytes, which also hold all that is not above. They make no two differ.

    bool operator==(const World& other) const
    {
        return entries == other.entries && patterns == other.patterns && onlyAdjacent == other.onlyAdjacent;
    }

    /// The first entry for that file, whose path is absolute and normal. Null if there is none.
    [[nodiscard]] const WorldEntry* find(const std::filesystem::path& map) const;
    [[nodiscard]] WorldEntry* find(const std::filesystem::path& map);
};

/// `target` with the change of entries that leads from `from` to `to`. Where both moved one map, `changeWins` decides,
/// and the map's name is added to `clashes`.
[[nodiscard]] World mergeWorlds(const World& from, const World& to, World target, bool changeWins,
                                std::vector<std::string>& clashes);

} // namespace sightline
