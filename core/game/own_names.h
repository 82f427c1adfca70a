#pragma once

#include "core/index/game_index.h"

#include <filesystem>

namespace sightline {

/// For a new map at `file` that was made after the one at `model`. A property that tells that one from all other maps
/// by the end of its file's name, as a slug does, gets the end of the new name.
void nameAfterFile(Map& map, const GameIndex& index, const std::filesystem::path& model,
                   const std::filesystem::path& file);

} // namespace sightline
