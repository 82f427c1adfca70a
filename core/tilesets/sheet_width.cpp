#include "core/tilesets/sheet_width.h"

#include "core/io/stated_sheet.h"
#include "core/tilesets/shared_tileset_edits.h"

namespace sightline {
namespace {

Status settleSheetIn(Map& map, std::size_t index, Renumber what)
{

    TilesetRef& used = map.tilesets[index];
    if (const int columns = std::exchange(used.formerColumns, 0); columns != 0 && what == Renumber::ToLookTheSame) {
        if (Status done = renumberCells(map, index, columns); !done)
            return done;
    }
    if (used.tileset->formerColumns == 0)
        return {};
    const auto renumberEntries = [what](Tileset& tileset) {
        if (const int columns = std::exchange(tileset.formerColumns, 0); what == Renumber::ToLookTheSame)
            renumberTiles(tileset, columns);
        return Status{};
    };
    return editTileset(map, index, renumberEntries).map([&] { restateSheet(map, index); });
}

} // namespace

int formerColumnsOf(const TilesetRef& used)
{
    return used.formerColumns != 0 ? used.formerColumns : used.tileset->formerColumns;
}

Status settleSheetWidth(Transaction& edit, std::span<const FileId> maps, TilesetId tileset, Renumber what)
{
    for (const std::pair<FileId, TilesetId>& user : usersOfTileset(edit.store(), maps, tileset)) {
        if (Status done =
                edit.editMap(user.first, [&](Map& map) { return settleSheetIn(map, map.indexOf(user.second), what); });
            !done)
            return done;
    }
    return {};
}

} // namespace sightline
