#pragma once

#include "core/index/game_index.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace sightline {

/// The names of the properties that a game's maps have, each with its short texts, for completion.
using Vocabulary = std::map<std::string, std::set<std::string>>;

[[nodiscard]] Vocabulary vocabularyOf(const GameIndex& index);

/// The images that the game's maps use, by themselves or through their tilesets.
[[nodiscard]] std::set<std::filesystem::path> imagesOf(const GameIndex& index);

} // namespace sightline
