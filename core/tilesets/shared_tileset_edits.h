#pragma once

#include "core/store/document.h"
#include "core/tilesets/tileset_edits.h"

// The edits of a tileset that reach beyond one map.

namespace sightline {

/// Each of `maps` that has this tileset of the first one, the first included, with its own id for it.
[[nodiscard]] std::vector<std::pair<FileId, TilesetId>> usersOfTileset(const Store& store, std::span<const FileId> maps,
                                                                       TilesetId tileset);

/// These two go through every map in the store that has the document's tileset, which is a collection.
[[nodiscard]] TileUses usesOfTilesEverywhere(const Document& document, TilesetId tileset, std::span<const int> tiles);
[[nodiscard]] Status removeTilesEverywhere(Document& document, TilesetId tileset, std::span<const int> tiles);

/// Writes one of the map's tilesets to `file` at once, and has the map use that file, as an undo step. Gives warnings
/// about what the file cannot hold.
[[nodiscard]] Result<Problems> exportTileset(Document& document, TilesetId tileset, const FileRef& file);

} // namespace sightline
