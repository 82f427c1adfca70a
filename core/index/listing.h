#pragma once

#include "core/platform/files.h"

#include <filesystem>
#include <stop_token>
#include <vector>

namespace sightline {

/// The files that may be Tiled's, going by their suffixes.
struct Listing {
    std::vector<std::filesystem::path> files{};   ///< Sorted.
    std::vector<std::filesystem::path> folders{}; ///< All that were looked in.
    Problems problems{};                          ///< Folders that could not be read, and links that lead in a circle.
};

/// Looks in and below the folders, but not in hidden ones or `node_modules`. What a symbolic link leads to is listed
/// only once. Fails past `limits::gameEntries`.
[[nodiscard]] Result<Listing> listFiles(const std::vector<std::filesystem::path>& folders,
                                        const std::stop_token& cancel = {});

enum class ListedKind { Other, Map, Tileset, Template, World };

/// Tiled shares most of its suffixes with other programs, so this looks at both ends of such a file.
[[nodiscard]] ListedKind kindOfListedFile(const std::filesystem::path& file);

} // namespace sightline
