#pragma once

#include "core/store/store.h"

// Tiles are numbered row by row, so a sheet that changes in width gives its pictures other ids. The store marks such a
// sheet with its `formerColumns`: in the tileset for what that says about its tiles, and in each map for its cells. The
// marks stay until the user has chosen, and undo brings them back.

namespace sightline {

/// The columns by which the map's tiles or the tileset's own entries are still numbered; 0 if both are up to date.
[[nodiscard]] int formerColumnsOf(const TilesetRef& used);

enum class Renumber { Nothing, ToLookTheSame };

/// Clears the marks of a tileset of the first of `maps`, there and in the others, open or closed, that use the same
/// file. Afterwards a save states the sheet's new width, whatever was renumbered.
[[nodiscard]] Status settleSheetWidth(Transaction& edit, std::span<const FileId> maps, TilesetId tileset,
                                      Renumber what);

} // namespace sightline
