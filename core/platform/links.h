#pragma once

#include <filesystem>

namespace sightline {

/// The file that a write to `file` reaches: the end of its chain of symbolic links, which need not exist.
[[nodiscard]] inline std::filesystem::path linkTarget(std::filesystem::path file)
{
    constexpr int longestChain = 40;
    std::error_code error;
    for (int hop = 0; hop < longestChain && std::filesystem::is_symlink(file, error); ++hop)
        file = file.parent_path() / std::filesystem::read_symlink(file, error);
    return file;
}

} // namespace sightline
