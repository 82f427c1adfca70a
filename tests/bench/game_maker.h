#pragma once

#include <filesystem>

// The benchmark's games, each in a folder of its own in the current one. docs/performance.md describes them.
namespace sightline::bench {

[[nodiscard]] std::filesystem::path folderOfGame(int maps);
/// It has the game's first 400 maps.
[[nodiscard]] std::filesystem::path worldOfGame(int maps);
/// The sheet must be there already.
void makeGame(int maps);

} // namespace sightline::bench
