#pragma once

#include "core/exporting/exporters.h"

// Exporting one map, in any format.
namespace sightline {

struct ExportTarget {
    std::shared_ptr<const Exporter> exporter{};
    std::filesystem::path file{};
};

[[nodiscard]] inline bool hasExportSetting(const Map& map)
{
    return !map.editorSettings.exportTarget.isEmpty();
}

/// Where the map's own `export` setting leads, in `format` if that is given. Anyone may have written the map, so this
/// refuses a file that is neither an earlier export nor a new one with the format's suffix.
[[nodiscard]] Result<ExportTarget> ownExportTarget(const Map& map, const std::filesystem::path& file,
                                                   std::string_view format = {});
/// Stores the target as the map's `export` setting. `file` is empty for a map that was never saved.
void setExportTarget(Map& map, const std::filesystem::path& file, const ExportTarget& target);

/// Makes the folders on the way to the target, and has its exporter write it, unless it is one of the map's sources.
[[nodiscard]] Result<Exported> exportMap(const Map& map, const std::filesystem::path& file, const Project& project,
                                         const ExportTarget& target);

} // namespace sightline
