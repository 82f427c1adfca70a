#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

#include <unordered_map>

namespace sightline {

/// What a loaded map's file holds that the model does not: comments, and keys or elements that Sightline does not know.
/// Each is a text to compare with that of another version; it is empty where there is nothing of the kind.
struct UnknownParts {
    std::string map{}; ///< With the tilesets' and all comments.
    std::unordered_map<LayerId, std::string> layers{};
    std::unordered_map<ObjectId, std::string> objects{};
};

[[nodiscard]] UnknownParts unknownParts(const Map& map);

/// The bytes that the map was loaded from; empty for one made in memory.
[[nodiscard]] std::string_view loadedBytes(const Map& map);
/// The tileset as it was read from its own file; null for one that is embedded or was made in memory.
[[nodiscard]] const Tileset* asLoaded(const Tileset& tileset);
[[nodiscard]] std::string_view loadedBytes(const Tileset& tileset);
/// The bytes that `saveTileset` would write to `file`.
[[nodiscard]] Result<std::string> tilesetText(const Tileset& tileset, const std::filesystem::path& file);

} // namespace sightline
