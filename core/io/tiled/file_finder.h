#pragma once

#include <filesystem>
#include <map>
#include <string_view>

namespace sightline::io {

struct FoundFile {
    std::filesystem::path path{}; ///< Empty if there is none.
    bool repaired = false;        ///< It is not where the text says.
};

/// Looks for the files that one map refers to. It lists each folder once at most.
class FileFinder {
public:
    explicit FileFinder(std::filesystem::path mapFolder) : m_mapFolder(std::move(mapFolder)) {}

    /// The regular file that `text`, in a file in `folder`, refers to: as written; with `\` as `/`; from each folder
    /// above; in another letter case; and by its base name in `folder` and beside the map.
    [[nodiscard]] FoundFile find(std::string_view text, const std::filesystem::path& folder);
    /// The same, forgiving only backslashes and letter case. Empty if there is no such file.
    [[nodiscard]] std::filesystem::path findInAnyCase(std::string_view text, const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& mapFolder() const { return m_mapFolder; }

private:
    /// A folder's entries by their names in folded case.
    using Listing = std::map<std::string, std::filesystem::path>;

    const Listing& listingOf(const std::filesystem::path& folder);
    std::filesystem::path inAnyCase(std::filesystem::path start, const std::filesystem::path& relative);

    std::filesystem::path m_mapFolder;
    std::map<std::filesystem::path, Listing> m_listings;
};

} // namespace sightline::io
