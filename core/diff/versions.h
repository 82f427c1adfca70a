#pragma once

#include "core/io/map_file.h"

#include <array>

// Loading versions of one map, which may have been copied away from its tilesets and images, as git does.
namespace sightline {

/// A version whose files are missing borrows the place of the other, if more are found from there.
[[nodiscard]] Result<std::array<Loaded<Map>, 2>> loadToCompare(const std::array<std::filesystem::path, 2>& files,
                                                               const LoadOptions& options);

/// What a merge starts from.
struct MergeVersions {
    /// One, unless the base is itself a merge with conflicts; see `ancestors.h`.
    std::vector<Map> bases{};
    Map ours{};
    Map theirs{};
    Problems warnings{};
};

/// Reads the texts of the base, ours and theirs, and no other file. The references of all three lead where ours would.
[[nodiscard]] Result<MergeVersions> parseToMerge(const std::array<std::string, 3>& texts,
                                                 const std::array<std::filesystem::path, 3>& files);
/// The same for three texts that `file` has had.
[[nodiscard]] Result<MergeVersions> parseToMerge(const std::array<std::string, 3>& texts,
                                                 const std::filesystem::path& file);

} // namespace sightline
