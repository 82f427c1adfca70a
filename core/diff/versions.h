#pragma once

#include "core/io/map_file.h"

#include <array>

// Loading versions of one map, which may have been copied away from its tilesets and images, as git does.
namespace sightline {

/// A version whose files are missing borrows the place of the other, if more are found from there.
[[nodiscard]] Result<std::array<Loaded<Map>, 2>> loadToCompare(const std::array<std::filesystem::path, 2>& files,
                                                               const LoadOptions& options);

/// The base, ours and theirs, with no other file read. The references of all three lead where ours would.
[[nodiscard]] Result<std::array<Loaded<Map>, 3>> loadToMerge(const std::array<std::filesystem::path, 3>& files);

} // namespace sightline
