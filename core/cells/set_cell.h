#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

namespace sightline {

/// `gid` may have flip bits; 0 erases. Refuses a damaged layer, a cell outside a finite map and a tile that no tileset
/// has.
[[nodiscard]] Status setCell(Map& map, LayerId id, CellPos cell, Gid gid);

} // namespace sightline
