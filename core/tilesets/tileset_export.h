#pragma once

#include "core/store/document.h"

namespace sightline {

/// Writes one of the map's tilesets to `file` at once, and has the map use that file, as an undo step. Gives warnings
/// about what the file cannot hold.
[[nodiscard]] Result<Problems> exportTileset(Document& document, TilesetId tileset, const FileRef& file);

} // namespace sightline
