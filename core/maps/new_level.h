#pragma once

#include "core/io/map_file.h"

namespace sightline {

/// What the user picks for a new map.
struct LevelPlan {
    Grid grid{};
    FileFormat fileFormat = FileFormat::Xml;
    LayerFormat layerFormat = LayerFormat::Csv;
    std::optional<Tileset> tileset{};
    std::filesystem::path folder{}; ///< What references count from until the map is saved.
};

/// `newMap`, with the tileset embedded, and with the file format that its first save will offer.
[[nodiscard]] Result<Map> newLevel(const LevelPlan& plan, const LoadOptions& options = {});

} // namespace sightline
