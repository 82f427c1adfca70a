#pragma once

#include "core/game/file_changes.h"
#include "core/game/map_edits.h"

#include <filesystem>
#include <string>
#include <vector>

namespace sightline {

/// All that moving a file takes. Nothing has been written yet.
struct MovePlan {
    std::filesystem::path from{};
    std::filesystem::path to{};
    FileStamp stamp{};                  ///< Of `from`.
    std::vector<FileChanges> changes{}; ///< The first is the file itself, under its new name.
    std::vector<StagedWrite> writes{};  ///< One for each of those.
    Problems warnings{};                ///< Of tilesets and templates that cannot be read, and so are not mended.
};

/// Plans to move or rename a map, tileset, template, world or image, and to mend all in the game that leads to it or
/// from it: paths, doors, worlds and settings. `to` may be a folder to move it into. The index must be of the files as
/// they are saved.
[[nodiscard]] Result<MovePlan> planMove(const Game& game, const std::filesystem::path& from,
                                        const std::filesystem::path& to);

/// The old file goes last, so that at no moment does anything lead nowhere. Gives the warnings of all files.
[[nodiscard]] Result<Problems> carryOut(MovePlan& plan);

} // namespace sightline
