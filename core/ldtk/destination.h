#pragma once

#include "core/io/tiled/file_finder.h"
#include "core/ldtk/report.h"
#include "core/platform/file_names.h"
#include "sightline/property.h"

#include <map>

namespace sightline::ldtk {

struct NewFile {
    std::filesystem::path path{}; ///< Absolute and normal.
    std::string bytes{};
};

/// The folder that an import fills, and what it will hold. Nothing is written here.
class Destination {
public:
    /// `source` is the `.ldtk` file.
    Destination(const std::filesystem::path& source, const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }
    /// A path that no other file of the import has, straight in `within`, whatever `name` holds.
    [[nodiscard]] std::filesystem::path claim(const std::filesystem::path& within, std::string_view name,
                                              std::string_view suffix);
    /// Leads from the folder `from` to the file that LDtk names by `path`, and notes if that is missing.
    [[nodiscard]] FileRef referTo(const std::string& path, const std::filesystem::path& from);

    std::vector<NewFile> files{};
    Report report{};

private:
    std::filesystem::path m_folder;
    io::FileFinder m_finder;
    std::map<std::filesystem::path, UniqueNames> m_names; ///< By folder and suffix.
};

/// Leads to a file that the import is going to write.
[[nodiscard]] FileRef referToNew(const std::filesystem::path& file, const std::filesystem::path& from);

} // namespace sightline::ldtk
