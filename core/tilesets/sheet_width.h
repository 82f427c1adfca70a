#pragma once

#include "core/store/document.h"

// Tiles are numbered row by row, so a sheet that changes in width gives its pictures other ids.
namespace sightline {

/// Whether both are the same sheet, cut the same way, and its width has changed the number of its columns.
[[nodiscard]] bool columnsChanged(const Tileset& before, const Tileset& now);

/// What is given the ids that its pictures have now.
enum class Renumber { Nothing, Map, MapAndTileset };
/// One undo step, after which a save states the sheet's new width, whatever was renumbered.
[[nodiscard]] Status settleSheetWidth(Document& document, std::string label, std::size_t index, int formerColumns,
                                      Renumber what);

} // namespace sightline
