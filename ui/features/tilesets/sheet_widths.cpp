#include "core/io/stated_sheet.h"
#include "core/tilesets/sheet_width.h"
#include "ui/features/tilesets/tileset_actions.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/shared_tilesets.h"

namespace sightline::ui {
namespace {

/// A sheet that has other columns than those by which a map's tiles were numbered.
struct WidenedSheet {
    int formerColumns = 0;
    Renumber needed = Renumber::MapAndTileset;
    bool undecided = true;
    /// The tileset on each side of the user's choice, by which its undo and redo are known.
    Shared<Tileset> beforeChoice{};
    Shared<Tileset> afterChoice{};
};

struct WidenedSheets {
    /// By the tileset's image and name.
    std::map<std::pair<std::filesystem::path, std::string>, WidenedSheet> all{};
    Connection listening{};

    [[nodiscard]] WidenedSheet* find(const Tileset& tileset)
    {
        const auto found = all.find({tileset.image.file.path(), tileset.name});
        return found == all.end() ? nullptr : &found->second;
    }
    [[nodiscard]] WidenedSheet* undecided(const Tileset& tileset)
    {
        WidenedSheet* sheet = find(tileset);
        return sheet && sheet->undecided && sheet->formerColumns != tileset.columns ? sheet : nullptr;
    }
    void note(const Tileset& before, const Tileset& now)
    {
        WidenedSheet* known = find(now);
        if (columnsChanged(before, now) && !(known && known->undecided))
            all[{now.image.file.path(), now.name}] = {.formerColumns = before.columns};
    }
};

void offerRenumbering(Workbench& bench, OpenMap& open);

void chooseNumbers(Workbench& bench, OpenMap& open, std::size_t index, bool renumber)
{
    const Shared<Tileset> before = open.map().tilesets[index].tileset;
    WidenedSheet* sheet = open.attached<WidenedSheets>().undecided(*before);
    if (!sheet)
        return;
    const QString label = renumber ? Tr::tr("Renumber Tiles") : Tr::tr("Keep Tile Numbers");
    const Status done = settleSheetWidth(open.document(), label.toStdString(), index, sheet->formerColumns,
                                         renumber ? sheet->needed : Renumber::Nothing);
    if (!done)
        return bench.notify(toQt(done.error().message));
    sheet->undecided = false;
    sheet->beforeChoice = before;
    sheet->afterChoice = open.map().tilesets[index].tileset;
    offerRenumbering(bench, open);
}

void offerRenumbering(Workbench& bench, OpenMap& open)
{
    for (std::size_t index = 0; index < open.map().tilesets.size(); ++index) {
        const TilesetRef& used = open.map().tilesets[index];
        const WidenedSheet* sheet = open.attached<WidenedSheets>().undecided(*used.tileset);
        if (!sheet)
            continue;
        const auto choose = [&bench, &open, index, used](bool renumber) {
            // Other maps go first, or they would renumber a tileset that they had already followed.
            for (OpenMap* other : bench.workspace().maps()) {
                if (const auto twin = twinOf(used, other->map()); twin && other != &open)
                    chooseNumbers(bench, *other, *twin, renumber);
            }
            chooseNumbers(bench, open, index, renumber);
        };
        QString text =
            Tr::tr("%1 now has %n columns of tiles instead of %2, which changes their numbers.", nullptr,
                   used.tileset->columns)
                .arg(toQt(used.tileset->image.file.path().filename()), QString::number(sheet->formerColumns));
        if (!used.file.isEmpty())
            text += ' ' + Tr::tr("Open every map that uses %1 before you save.").arg(toQt(used.file.path().filename()));
        return open.showBanner("sheet-width",
                               {.text = text,
                                .tone = Banner::Tone::Warning,
                                .choices = {{Tr::tr("Renumber to Look the Same"), [choose] { choose(true); }},
                                            {Tr::tr("Keep the Numbers"), [choose] { choose(false); }}}});
    }
    open.hideBanner("sheet-width");
}

void noteOpenedSheets(Workbench& bench, OpenMap& open)
{
    auto& sheets = open.attached<WidenedSheets>();
    for (const TilesetRef& used : open.map().tilesets) {
        sheets.note(statedSheet(open.map(), used), *used.tileset);
        WidenedSheet* own = sheets.find(*used.tileset);
        // The map is about to follow a tileset for which the user has chosen already.
        for (OpenMap* other : bench.workspace().maps()) {
            const WidenedSheet* theirs = other->attached<WidenedSheets>().find(*used.tileset);
            if (own && theirs && !theirs->undecided && twinOf(used, other->map()))
                own->needed = Renumber::Map;
        }
    }
    offerRenumbering(bench, open);
}

void noteEditedSheets(Workbench& bench, OpenMap& open, const ChangeSet& changes, const Map& before)
{
    auto& sheets = open.attached<WidenedSheets>();
    bool changed = changes.tilesets;
    for (std::size_t index = 0; index < open.map().tilesets.size(); ++index) {
        const Shared<Tileset>& now = open.map().tilesets[index].tileset;
        if (changes.tilesets && index < before.tilesets.size())
            sheets.note(*before.tilesets[index].tileset, *now);
        WidenedSheet* sheet = sheets.all.empty() ? nullptr : sheets.find(*now);
        if (sheet && now.sharesWith(sheet->undecided ? sheet->afterChoice : sheet->beforeChoice)) {
            sheet->undecided = !sheet->undecided;
            changed = true;
        }
    }
    if (changed)
        offerRenumbering(bench, open);
}

} // namespace

void watchSheetWidths(Workbench& bench)
{
    bench.keep(bench.workspace().opened.connect([&bench](OpenMap& open) {
        noteOpenedSheets(bench, open);
        open.attached<WidenedSheets>().listening =
            open.document().changed.connect([&bench, &open](const ChangeSet& changes, const Snapshot& before) {
                noteEditedSheets(bench, open, changes, before.map);
            });
    }));
}

} // namespace sightline::ui
