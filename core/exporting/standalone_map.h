#pragma once

#include "core/io/map_file.h"
#include "core/model/project.h"

namespace sightline {

/// The map as an engine needs it in the file `out`, with nothing to look up but its images: templates are detached,
/// tilesets embedded and sorted by gid, class defaults spelled out, and cells uncompressed. Paths count from `out`.
/// It fails if a part of the map could not be read. Its problems name no file.
[[nodiscard]] Result<Loaded<Map>> standaloneMap(const Map& map, const Project& project,
                                                const std::filesystem::path& out);

/// Fails if the cells of a layer could not be read in full.
[[nodiscard]] Status checkCellsAreWhole(const Map& map);

/// A warning for each image that is embedded, or has none of those suffixes. They are in lower case, with the dot.
[[nodiscard]] Problems unloadableImages(const Map& map, std::string_view engine,
                                        std::initializer_list<std::string_view> suffixes);

} // namespace sightline
