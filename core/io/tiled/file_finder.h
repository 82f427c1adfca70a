#pragma once

#include <filesystem>
#include <string_view>

namespace sightline::io {

struct FoundFile {
    std::filesystem::path path{}; ///< Empty if there is none.
    bool repaired = false;        ///< It is not where the text says.
};

/// Looks for the regular file that `text`, in a file in `folder`, refers to: as written; with `\` as `/`; from each
/// folder above; in another letter case; and by its base name in `folder` and in `mapFolder`.
[[nodiscard]] FoundFile findFile(std::string_view text, const std::filesystem::path& folder,
                                 const std::filesystem::path& mapFolder);

} // namespace sightline::io
