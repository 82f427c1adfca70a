#pragma once

#include "core/exporting/exporters.h"

// The way of an export onto the disk.
namespace sightline {

struct ExportFile {
    std::filesystem::path file{};
    std::string text{};
};

/// Fails if one of `outs` is the map's own `file`, or one of its tilesets, templates or images.
[[nodiscard]] Status checkSparesSources(const Map& map, const std::filesystem::path& file,
                                        std::span<const std::filesystem::path> outs);

/// Makes that check, and then writes all of the files or none. `warnings` go into the result.
[[nodiscard]] Result<Exported> writeExport(const Map& map, const std::filesystem::path& file,
                                           std::span<const ExportFile> files, Problems warnings);

} // namespace sightline
