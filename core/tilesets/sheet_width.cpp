#include "core/tilesets/sheet_width.h"

#include "core/io/stated_sheet.h"
#include "core/tilesets/tileset_edits.h"

namespace sightline {
namespace {

Status settleSheetIn(Map& map, std::size_t index, Renumber what)
{
    if (index >= map.tilesets.size())
        return {};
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
    const HeldFiles& files = edit.store().files();
    FileId shared = FileId::None;
    Status done = edit.editMap(maps.front(), [&](Map& own) {
        const std::size_t index = own.indexOf(tileset);
        if (index < own.tilesets.size())
            shared = files.find(FileKind::Tileset, own.tilesets[index].file.path());
        return settleSheetIn(own, index, what);
    });
    const auto isShared = [&](const TilesetRef& used) {
        return files.find(FileKind::Tileset, used.file.path()) == shared;
    };
    for (auto other = maps.begin() + 1; done && shared != FileId::None && other != maps.end(); ++other) {
        done = edit.editMap(*other, [&](Map& theirs) {
            const auto index = std::ranges::find_if(theirs.tilesets, isShared) - theirs.tilesets.begin();
            return settleSheetIn(theirs, static_cast<std::size_t>(index), what);
        });
    }
    return done;
}

} // namespace sightline
