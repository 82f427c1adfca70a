#pragma once

#include "core/base/result.h"
#include "core/model/references.h"
#include "core/store/content.h"

// The settings name tiles by gid, so they follow where a map's tiles get other numbers.

namespace sightline {

/// Flips stay, and a gid that maps to 0 goes.
void remapGids(Shared<Settings>& settings, const GidMapping& mapping);

/// Removes the tileset from the map, and has the settings name the same tiles as before.
[[nodiscard]] Status removeTileset(Snapshot& state, TilesetId tileset);

} // namespace sightline
