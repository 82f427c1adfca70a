
#include "ui/features/features.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

Document& shownDocument(Workbench& bench)
{
    return bench.workspace().currentFile()->document();
}

/// In the middle of a drag, the drag is all that is taken back.
void travel(Workbench& bench, Result<Changes> (Document::*step)())
{
    Document& document = shownDocument(bench);
    if (document.isMidGesture()) {
        bench.workspace().currentFile()->cancelGesture();
        if (!document.isMidGesture())
            return;
    }
    const Shared<Settings> before = document.snapshot().settings;
    const Result<Changes> kept = (document.*step)();
    if (!kept)
        bench.notify(toQt(kept.error().message));
    else if (!kept->empty())
        bench.notify(Tr::tr("What was changed elsewhere since that step stays as it is."));
    else if (document.snapshot().settings != before) // Most of them show nowhere on the map.
        bench.notify(Tr::tr("That step changed the settings in sightline.json."));
}

QString undoRowText(Workbench& bench)
{
    const QString step = plainCaption(toQt(shownDocument(bench).undoLabel()));
    return step.isEmpty() ? Tr::tr("&Undo") : Tr::tr("&Undo %1").arg(step);
}

QString redoRowText(Workbench& bench)
{
    const QString step = plainCaption(toQt(shownDocument(bench).redoLabel()));
    return step.isEmpty() ? Tr::tr("&Redo") : Tr::tr("&Redo %1").arg(step);
}

} // namespace

void installHistory(Workbench& bench)
{
    bench.actions().add({.id = "edit.undo",
                         .text = Tr::tr("&Undo"),
                         .icon = "undo",
                         .shortcut = "Ctrl+Z",
                         .menu = Menu::Edit,
                         .group = 10,
                         .toolbar = true,
                         .forTilesets = true,
                         .enabled = [](Workbench& on) { return shownDocument(on).canUndo(); },
                         .label = undoRowText,
                         .run = [](Workbench& on) { travel(on, &Document::undo); }});
    bench.actions().add({.id = "edit.redo",
                         .text = Tr::tr("&Redo"),
                         .icon = "redo",
                         .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
                         .menu = Menu::Edit,
                         .group = 10,
                         .toolbar = true,
                         .forTilesets = true,
                         .enabled = [](Workbench& on) { return shownDocument(on).canRedo(); },
                         .label = redoRowText,
                         .run = [](Workbench& on) { travel(on, &Document::redo); }});
}

} // namespace sightline::ui
