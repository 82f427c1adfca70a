#pragma once

#include "core/io/map_file.h"

namespace sightline {

/// The images, tilesets and templates that the map needs and that were not found, each once.
[[nodiscard]] std::vector<FileRef> missingFiles(const Map& map);

/// Points each reference to `missing` at `located`, and every other missing file that moved along with it at its new
/// place, and loads them. Gives the number of files relinked, and warnings from loading.
[[nodiscard]] Result<Loaded<int>> relink(Map& map, const FileRef& missing, const std::filesystem::path& located,
                                         const LoadOptions& options);

} // namespace sightline
