#include "core/edit/tilesets/tileset_edits.h"
#include "core/io/stated_sheet.h"
#include "ui/actions/tiles/tile_actions.h"
#include "ui/actions/workbench.h"

namespace sightline::ui {
namespace {

/// The columns by which a map's tiles are still numbered, for each sheet that now has others.
struct FormerColumns {
    std::map<std::filesystem::path, int> ofImage{};
    Connection listening{};
};

Status renumberAll(Map& map, std::size_t index, int formerColumns)
{
    return renumberCells(map, index, formerColumns).and_then([&] {
        return editTileset(map, index, [&](Tileset& tileset) {
            renumberTiles(tileset, formerColumns);
            return Status{};
        });
    });
}

void offerRenumbering(Workbench& bench, OpenMap& open);

/// Either way the file then states the new width, so that the offer is not made twice.
void settleSheetWidth(Workbench& bench, OpenMap& open, std::size_t index, bool renumber)
{
    auto& former = open.attached<FormerColumns>().ofImage;
    const auto columns = former.find(open.map().tilesets[index].tileset->image.file.path());
    if (columns == former.end())
        return;
    Snapshot next = open.document().snapshot();
    if (const Status done = renumber ? renumberAll(next.map, index, columns->second) : Status{}; !done)
        return bench.notify(toQt(done.error().message));
    former.erase(columns);
    restateSheet(next.map, index);
    Snapshot onDisk = open.document().saved();
    for (TilesetRef& used : onDisk.map.tilesets) {
        if (used.tileset->image == next.map.tilesets[index].tileset->image)
            used.tileset.edit().columns = 0; // Whatever the file states, it differs from the map.
    }
    const std::size_t bytes = compare(open.map(), next.map).bytes;
    open.document().reload((renumber ? Tr::tr("Renumber Tiles") : Tr::tr("Keep Tile Numbers")).toStdString(),
                           std::move(next), std::move(onDisk), bytes);
    offerRenumbering(bench, open);
}

void offerRenumbering(Workbench& bench, OpenMap& open)
{
    const auto& former = open.attached<FormerColumns>().ofImage;
    for (std::size_t index = 0; index < open.map().tilesets.size(); ++index) {
        const TilesetRef& used = open.map().tilesets[index];
        const auto columns = former.find(used.tileset->image.file.path());
        if (columns == former.end() || columns->second == used.tileset->columns)
            continue;
        const auto settle = [&bench, &open, index, file = used.file.path()](bool renumber) {
            // Other maps go first, or they would renumber a tileset that they had already followed.
            for (OpenMap* other : file.empty() ? std::vector<OpenMap*>() : bench.workspace().maps()) {
                const auto& tilesets = other->map().tilesets;
                const auto twin =
                    std::ranges::find_if(tilesets, [&](const auto& each) { return each.file.path() == file; });
                if (other != &open && twin != tilesets.end())
                    settleSheetWidth(bench, *other, static_cast<std::size_t>(twin - tilesets.begin()), renumber);
            }
            settleSheetWidth(bench, open, index, renumber);
        };
        return open.showBanner(
            "sheet-width", {.text = Tr::tr("%1 now has %2 columns of tiles instead of %3, which changes their numbers.")
                                        .arg(toQt(used.tileset->image.file.path().filename()),
                                             QString::number(used.tileset->columns), QString::number(columns->second)),
                            .tone = Banner::Tone::Warning,
                            .choices = {{Tr::tr("Renumber to Look the Same"), [settle] { settle(true); }},
                                        {Tr::tr("Keep the Numbers"), [settle] { settle(false); }}}});
    }
    open.hideBanner("sheet-width");
}

void noteSheetWidth(OpenMap& open, const Tileset& before, const Tileset& now)
{
    const bool sameCut = before.image.file.path() == now.image.file.path() && before.tileSize == now.tileSize &&
                         before.margin == now.margin && before.spacing == now.spacing;
    if (sameCut && now.image.file.isFound() && before.image.size.width != now.image.size.width &&
        before.columns != now.columns && std::min(before.columns, now.columns) > 0)
        open.attached<FormerColumns>().ofImage.emplace(now.image.file.path(), before.columns);
}

} // namespace

void watchSheetWidths(Workbench& bench)
{
    bench.keep(bench.workspace().opened.connect([&bench](OpenMap& open) {
        for (const TilesetRef& used : open.map().tilesets)
            noteSheetWidth(open, statedSheet(open.map(), used), *used.tileset);
        offerRenumbering(bench, open);
        open.attached<FormerColumns>().listening =
            open.document().changed.connect([&bench, &open](const ChangeSet& changes, const Snapshot& before) {
                if (!changes.tilesets)
                    return;
                const auto& tilesets = open.map().tilesets;
                for (std::size_t index = 0; index < std::min(tilesets.size(), before.map.tilesets.size()); ++index)
                    noteSheetWidth(open, *before.map.tilesets[index].tileset, *tilesets[index].tileset);
                offerRenumbering(bench, open);
            });
    }));
}

} // namespace sightline::ui
