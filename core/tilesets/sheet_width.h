#pragma once

#include "core/io/stated_sheet.h"
#include "core/store/store.h"

// Tiles are numbered row by row, so a sheet that changes in width gives its pictures other ids. The store marks such a
// sheet with its `formerColumns`: in the tileset for what that says about its tiles, and in each map for its cells. The
// marks stay until the user has chosen, and undo brings them back.

namespace sightline {

enum class Renumber { Nothing, ToLookTheSame };

/// Clears the marks of a tileset of the first of `maps`, there and in the others, open or closed, that use the same
/// file. The templates that show its tiles follow the tileset: those that are in use, those of the project, and those
/// beside the tileset. Afterwards a save states the sheet's new width, whatever was renumbered.
[[nodiscard]] Status settleSheetWidth(Transaction& edit, std::span<const FileId> maps, TilesetId tileset,
                                      Renumber what);

} // namespace sightline
