#pragma once

#include "core/model/map.h"
#include "sightline/problem.h"

// Edits of how a whole map is stored, which change nothing that it means. Each warns of what it had to leave alone.
namespace sightline {

[[nodiscard]] Problems storeAllLayersAs(Map& map, LayerFormat format);
/// Before `embedAllTilesets`, which would hide that a template and the map share a tileset.
[[nodiscard]] Problems detachAllTemplates(Map& map);
[[nodiscard]] Problems embedAllTilesets(Map& map);

} // namespace sightline
