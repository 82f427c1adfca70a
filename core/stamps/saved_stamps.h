#pragma once

#include "core/index/game_index.h"
#include "core/stamps/variations.h"

// The stamps that are kept with a game, a file for each. Every change is written at once, and is no undo step.
namespace sightline {

struct SavedStamp {
    std::string name{}; ///< Its file's, if it has none.
    Variations variations{};
};

[[nodiscard]] bool isStampFile(const std::filesystem::path& file);
/// Where new stamps go.
[[nodiscard]] std::filesystem::path stampFolderOf(const GameIndex& game);
/// Those in any of the game's folders, sorted.
[[nodiscard]] std::vector<std::filesystem::path> stampFilesOf(const GameIndex& game);

[[nodiscard]] Result<SavedStamp> loadStamp(const std::filesystem::path& file, const LoadOptions& options = {});

/// Each makes a new file in `folder`, which need not exist, and gives its path. None replaces a file.
[[nodiscard]] Result<std::filesystem::path> saveStamp(const SavedStamp& stamp, const std::filesystem::path& folder);
[[nodiscard]] Result<std::filesystem::path> importStamp(const std::filesystem::path& file,
                                                        const std::filesystem::path& folder);

/// The file is renamed too. Gives its new path.
[[nodiscard]] Result<std::filesystem::path> renameStamp(const std::filesystem::path& file, const std::string& name);
[[nodiscard]] Status deleteStamp(const std::filesystem::path& file);
[[nodiscard]] Status addVariations(const std::filesystem::path& file, const Variations& variations);
[[nodiscard]] Status removeVariation(const std::filesystem::path& file, std::size_t index);
[[nodiscard]] Status setProbability(const std::filesystem::path& file, std::size_t index, double probability);

} // namespace sightline
