#pragma once

#include "core/io/map_file.h"
#include "core/model/project.h"

namespace sightline {

/// What the user picks for a new map.
struct LevelPlan {
    Grid grid{};
    FileFormat fileFormat = FileFormat::Xml;
    LayerFormat layerFormat = LayerFormat::Csv;
    std::optional<TilesetRef> tileset{};
    std::filesystem::path folder{}; ///< What references count from until the map is saved.
};

/// An empty map of that size with the layers, tilesets and properties of `model`. It is saved in the same formats.
[[nodiscard]] Result<Map> mapLike(Map model, const Project& project, PixelSize cells);

/// `newMap`, with the tileset, and with the file format that its first save will offer.
[[nodiscard]] Result<Map> newLevel(const LevelPlan& plan, const LoadOptions& options = {});

} // namespace sightline
