#pragma once

#include <filesystem>
#include <vector>

// Where paths lead. The system takes `..` after a symbolic link to the folder above the link's target, and so do these.
namespace sightline {

/// Absolute, and without `.` or `..`. A symbolic link is left alone unless `..` leads out of it.
[[nodiscard]] std::filesystem::path normalPath(const std::filesystem::path& path);
/// The same with all symbolic links followed, so that all names of a file give one path. The file need not exist.
[[nodiscard]] std::filesystem::path canonicalPath(const std::filesystem::path& path);
/// Whether both lead to one file or folder, which need not exist.
[[nodiscard]] bool isSamePlace(const std::filesystem::path& a, const std::filesystem::path& b);

/// Whether `path` is `folder` or lies below it, going by their names alone. Both are absolute and normal.
[[nodiscard]] bool isWithin(const std::filesystem::path& folder, const std::filesystem::path& path);

/// The relative path from `folder` to `file` that climbs least, which is the one that stays true when a project is
/// moved or cloned. It keeps those links on the way to `file` that cost no climb. Both are absolute and normal.
[[nodiscard]] std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

/// `folder`, which is absolute and normal, and those that `..` leads to from it, nearest first. Any that its path names
/// and a symbolic link bypasses come before those that lie above both.
[[nodiscard]] std::vector<std::filesystem::path> folderAndThoseAbove(const std::filesystem::path& folder);
/// The same from the folder of `file`, and if that is a symbolic link, from the folder of its target too.
[[nodiscard]] std::vector<std::filesystem::path> foldersAbove(const std::filesystem::path& file);

} // namespace sightline
