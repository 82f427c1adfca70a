#pragma once

#include "core/base/result.h"
#include "core/model/tileset.h"

#include <functional>

// Editing a tileset's terrains. `set` is an index into `terrainSetsOf(tileset)`, and colours count from 1.
namespace sightline {

/// Of old terrains only the names are kept.
void changeTerrainSet(Tileset& tileset, std::size_t set, const std::function<void(WangSet&)>& change);
void removeTerrainSet(Tileset& tileset, std::size_t set);

[[nodiscard]] Status addTerrainColor(Tileset& tileset, std::size_t set, const WangColor& color);
/// Later colours move down by one.
void removeTerrainColor(Tileset& tileset, std::size_t set, std::uint8_t color);

/// Colours one place of a tile; 0 clears it.
void markTerrain(Tileset& tileset, std::size_t set, int tile, std::size_t place, std::uint8_t color);

} // namespace sightline
