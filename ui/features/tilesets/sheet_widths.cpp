#include "ui/features/tilesets/sheet_widths.h"
#include "core/tilesets/sheet_width.h"
#include "ui/common/convert.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/per_map.h"

namespace sightline::ui {
namespace {

void offerRenumbering(Workspace& workspace, OpenMap& open)
{
    const auto used = std::ranges::find_if(open.map().tilesets, formerColumnsOf);
    if (used == open.map().tilesets.end())
        return open.hideBanner("sheet-width");

    const auto choice = [&](const QString& text, const QString& step, Renumber what) {
        return Choice{text, [&workspace, &open, tileset = used->id(), label = step.toStdString(), what] {
                          Transaction edit = open.document().begin(label);
                          const Status done =
                              settleSheetWidth(edit, workspace.mapIdsFrom(open), tileset, what).and_then([&] {
                                  return edit.commit();
                              });
                          if (!done)
                              workspace.notice.notify(done.error().message);
                      }};
    };
    QString text = Tr::tr("%1 now has %n columns of tiles instead of %2, which changes their numbers.", nullptr,
                          used->tileset->columns)
                       .arg(toQt(used->tileset->image.file.path().filename()), QString::number(formerColumnsOf(*used)));
    if (!used->file.isEmpty())
        text += ' ' + Tr::tr("Open every map that uses %1 before you save.").arg(toQt(used->file.path().filename()));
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
