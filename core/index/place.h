#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <span>
#include <vector>

namespace sightline {

/// What the user has named, and the game that it is a part of.
struct Place {
    enum class Kind { Folder, Project, World, Map };

    Kind kind = Kind::Folder;
    std::filesystem::path path{}; ///< Absolute and normal, as are the rest.
    /// The nearest folder at or above `path` with a `sightline.json` or a `.tiled-project`, or else its own folder.
    std::filesystem::path root{};
    bool isMarked = false;                        ///< Whether `root` has one of those.
    std::vector<std::filesystem::path> folders{}; ///< Those that the `.tiled-project` lists.

    bool operator==(const Place&) const = default;

    /// Whether the file lies in the game's folders.
    [[nodiscard]] bool covers(const std::filesystem::path& file) const;
};

/// By the name alone, apart from telling folders from files. Whatever is nothing else counts as a map.
[[nodiscard]] Place::Kind kindOfPlace(const std::filesystem::path& path);

/// Fails if there is no such file or folder.
[[nodiscard]] Result<Place> placeAt(const std::filesystem::path& path);

/// The folders above `folder` in which more of its game may lie, nearest first: all up to the root of its git
/// repository, or without one, the next two.
struct FoldersAround {
    std::vector<std::filesystem::path> folders{};
    bool isRepository = false;
};
[[nodiscard]] FoldersAround foldersAround(const std::filesystem::path& folder);

/// Where to look for all that uses a file which maps share. Such a file often lies beside the maps' folder, so where
/// nothing marks the game's root, that is all of the repository, or else as far up as `others` lie, within reason.
[[nodiscard]] Place placeToMend(Place place, std::span<const std::filesystem::path> others);

} // namespace sightline
