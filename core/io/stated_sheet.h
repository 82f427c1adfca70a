#pragma once

#include "core/model/map.h"

// Loading goes by the real size of a sheet, and saving leaves the size that the file states alone. These are for
// when the difference matters: the ids of a sheet's tiles change with its width.
namespace sightline {

/// Whether both are the same sheet, cut the same way, and its width has changed the number of its columns.
[[nodiscard]] bool columnsChanged(const Tileset& before, const Tileset& now);

/// The tileset with the image size and the counts that its file stated when it was read.
[[nodiscard]] Tileset statedSheet(const Map& map, const TilesetRef& used);
/// Has the next save write the real size and counts in their place.
void restateSheet(Map& map, std::size_t index);

} // namespace sightline
