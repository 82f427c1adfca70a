#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

namespace sightline {

/// The bytes that the map was loaded from; empty for one made in memory.
[[nodiscard]] std::string_view loadedBytes(const Map& map);
/// The versions of the format and of Tiled that the map's file states, as a text to compare with another's.
[[nodiscard]] std::string writtenBy(const Map& map);
/// Whether the file has the counters for new layer and object ids, as all but old ones do.
[[nodiscard]] bool statesNextIds(const Map& map);
/// The loaded bytes of a tile layer's cells; empty for one made in memory.
[[nodiscard]] std::string_view storedCells(const Map& map, const Layer& layer);
/// The ids of the tileset's entries in the order in which they were read, which is how Tiled stores rearranged tiles.
[[nodiscard]] std::vector<int> listedOrder(const Tileset& tileset);
/// The tileset as it was read from its own file; null for one that is embedded or was made in memory.
[[nodiscard]] const Tileset* asLoaded(const Tileset& tileset);
[[nodiscard]] std::string_view loadedBytes(const Tileset& tileset);
/// The bytes that `saveTileset` would write to `file`.
[[nodiscard]] Result<std::string> tilesetText(const Tileset& tileset, const std::filesystem::path& file);

} // namespace sightline
