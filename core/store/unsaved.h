#pragma once

#include "core/store/document.h"

// Which of the files that are saved with a map have edits.
namespace sightline {

/// The tileset that the map has from `file`; null if there is none.
[[nodiscard]] const TilesetRef* tilesetFrom(const Map& map, const std::filesystem::path& file);

/// Whether an external tileset differs from the saved map's, or if that lacks it, from what was loaded.
[[nodiscard]] bool hasUnsavedEdits(const TilesetRef& reference, const Map& saved);

/// Whether saving the document may write `file`, other than as the map's own.
[[nodiscard]] bool isWrittenWithMap(const Document& document, const std::filesystem::path& file);

} // namespace sightline
