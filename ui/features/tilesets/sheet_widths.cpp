#include "ui/features/tilesets/sheet_widths.h"
#include "core/tilesets/sheet_width.h"
#include "ui/common/convert.h"
#include "ui/widgets/changes_preview.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/per_map.h"

#include <QApplication>

namespace sightline::ui {
namespace {

Status settleInGame(Workspace& workspace, OpenMap& open, const TilesetRef& used, const QString& step, Renumber what)
{
    const auto usesIt = [&](const Map& map) {
        return std::ranges::any_of(map.tilesets,
                                   [&](const TilesetRef& other) { return other.file.isSameFileAs(used.file); });
    };
    workspace.finishSaving();
    return workspace.game().mapsToEdit(open, usesIt).and_then([&](const OpenGame::MapsToEdit& maps) {
        Transaction edit = open.document().begin(step.toStdString());
        return settleSheetWidth(edit, maps.ids, used.id(), what)
            .and_then([&] { return confirmWideEdit(QApplication::activeWindow(), edit, step, maps.remark); })
            .and_then([&] { return edit.commit(); });
    });
}

void offerRenumbering(Workspace& workspace, OpenMap& open)
{
    const auto used = std::ranges::find_if(open.map().tilesets, formerColumnsOf);
    if (used == open.map().tilesets.end())
        return open.hideBanner("sheet-width");

    const auto choice = [&](const QString& text, const QString& step, Renumber what) {
        return Choice{text, [&workspace, &open, sheet = *used, step, what] {
                          // With copies, since the banner that holds these goes in the middle of it.
                          Workspace& tabs = workspace;
                          if (const Status done = settleInGame(tabs, open, TilesetRef(sheet), QString(step), what);
                              !done)
                              tabs.notice.notify(done.error().message);
                      }};
    };
    const QString text =
        Tr::tr("%1 now has %n columns of tiles instead of %2, which changes their numbers.", nullptr,
               used->tileset->columns)
            .arg(toQt(used->tileset->image.file.path().filename()), QString::number(formerColumnsOf(*used)));
    open.showBanner(
        "sheet-width",
        {.text = text,
         .tone = Banner::Tone::Warning,
         .choices = {choice(Tr::tr("Renumber to Look the Same"), Tr::tr("Renumber Tiles"), Renumber::ToLookTheSame),
                     choice(Tr::tr("Keep the Numbers"), Tr::tr("Keep Tile Numbers"), Renumber::Nothing)}});
}

} // namespace

void watchSheetWidths(Workbench& bench)
{
    Workspace& workspace = bench.workspace();
    bench.keep(workspace.fileOpened.connect([&workspace, &listening = bench.make<PerMap<Connection>>()](OpenMap& open) {
        offerRenumbering(workspace, open);
        listening.of(open) =
            open.document().changed.connect([&workspace, &open](const ChangeSet& changes, const Snapshot&) {
                if (changes.tilesets)
                    offerRenumbering(workspace, open);
            });
    }));
}

} // namespace sightline::ui
