#pragma once

#include "core/model/tileset.h"

#include <functional>

// A sheet's tiles are numbered row by row, so its pictures get other ids when its width changes.
namespace sightline {

/// -1 for a tile in a column that is gone.
[[nodiscard]] int renumberedId(int id, int formerColumns, int columns);

/// Rewrites every id that the tileset holds. What is given -1 goes.
void changeTileIds(Tileset& tileset, const std::function<int(int)>& newId);

} // namespace sightline
