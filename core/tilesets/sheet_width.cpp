#include "core/tilesets/sheet_width.h"

#include "core/io/stated_sheet.h"
#include "core/tilesets/tileset_edits.h"

namespace sightline {

bool columnsChanged(const Tileset& before, const Tileset& now)
{
    const bool sameCut = before.image.file.path() == now.image.file.path() && before.tileSize == now.tileSize &&
                         before.margin == now.margin && before.spacing == now.spacing;
    return sameCut && now.image.file.isFound() && before.image.size.width != now.image.size.width &&
           before.columns != now.columns && std::min(before.columns, now.columns) > 0;
}

Status settleSheetWidth(Document& document, std::string label, std::size_t index, int formerColumns, Renumber what)
{
    Snapshot next = document.snapshot();
    const auto renumberTileset = [&](Tileset& tileset) {
        if (what == Renumber::MapAndTileset)
            renumberTiles(tileset, formerColumns);
        return Status{};
    };
    return (what == Renumber::Nothing ? Status{} : renumberCells(next.map, index, formerColumns))
        .and_then([&] { return editTileset(next.map, index, renumberTileset); })
        .map([&] {
            restateSheet(next.map, index);
            Snapshot onDisk = document.saved();
            // What is on disk still has the old width, which gives the next save something to write.
            for (std::size_t at = 0; at < onDisk.map.tilesets.size(); ++at) {
                TilesetRef& used = onDisk.map.tilesets[at];
                const Tileset& settled = *next.map.tilesets[index].tileset;
                if (used.tileset->image != settled.image || used.tileset->name != settled.name)
                    continue;
                used.tileset = statedSheet(onDisk.map, used);
                used.tileset.edit().columns = formerColumns;
                restateSheet(onDisk.map, at);
            }
            const std::size_t bytes = compare(document.map(), next.map).bytes;
            document.reload(std::move(label), std::move(next), std::move(onDisk), bytes);
        });
}

} // namespace sightline
