#pragma once

#include "core/io/map_file.h"

// Loading goes by the real size of a sheet, and saving leaves the size that the file states alone. These are for
// when the difference matters: the ids of a sheet's tiles change with its width.
namespace sightline {

/// Whether both are the same sheet, cut the same way, and its width has changed the number of its columns.
[[nodiscard]] bool columnsChanged(const Tileset& before, const Tileset& now);
/// Keeps the columns by which tiles were numbered, until the sheet is back at that width or the user has chosen.
void noteFormerColumns(int& formerColumns, const Tileset& before, const Tileset& now);
/// The columns by which the map's tiles or the tileset's own entries are still numbered; 0 if both are up to date.
[[nodiscard]] int formerColumnsOf(const TilesetRef& used);

/// The tileset with the image size and the counts that its file stated when it was read. A side that it did not
/// state is 0.
[[nodiscard]] Tileset statedSheet(const Map& map, const TilesetRef& used);
/// Marks the tilesets, just read, whose sheets are no longer as wide as their files state.
void markChangedSheets(Map& map);
void markChangedSheet(Shared<Tileset>& external, const std::filesystem::path& file);
/// One for each tileset that is marked.
[[nodiscard]] Problems changedSheetWarnings(const Map& map, const std::filesystem::path& file);

/// For a value that is about to be written in `format`. Each sheet that is still marked gets back the size and counts
/// that its file stated, since those are all that tells a later reader how the tiles are numbered. So does one whose
/// image could not be read. A count that is not known becomes negative, and is not written.
void keepStatedSizes(Map& map, FileFormat format);
void keepStatedSizes(Tileset& tileset, FileFormat format);
/// Has the next save write the real size and counts in their place.
void restateSheet(Map& map, std::size_t index);

} // namespace sightline
