#include "ui/features/history/history_actions.h"

#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

/// In the middle of a drag, the drag is all that is taken back.
void travel(Workbench& bench, void (Document::*step)())
{
    Document& document = bench.editor().document();
    const bool dragging = document.gestureStart() != nullptr;
    if (dragging)
        bench.current()->cancelGesture();
    const Shared<Settings> before = document.snapshot().settings;
    if (!dragging || document.gestureStart())
        (document.*step)();
    // Most of them show nowhere on the map.
    if (!dragging && document.snapshot().settings != before)
        bench.notify(Tr::tr("That step changed the settings in sightline.json."));
}

QString undoRowText(Workbench& bench)
{
    const QString step = plainCaption(toQt(bench.editor().document().undoLabel()));
    return step.isEmpty() ? Tr::tr("&Undo") : Tr::tr("&Undo %1").arg(step);
}

QString redoRowText(Workbench& bench)
{
    const QString step = plainCaption(toQt(bench.editor().document().redoLabel()));
    return step.isEmpty() ? Tr::tr("&Redo") : Tr::tr("&Redo %1").arg(step);
}

} // namespace

void addHistoryActions(Workbench& bench)
{
    bench.actions().add({.id = "edit.undo",
                         .text = Tr::tr("&Undo"),
                         .icon = "undo",
                         .shortcut = "Ctrl+Z",
                         .menu = Menu::Edit,
                         .group = 10,
                         .toolbar = true,
                         .enabled = [](Workbench& on) { return on.editor().document().canUndo(); },
                         .label = undoRowText,
                         .run = [](Workbench& on) { travel(on, &Document::undo); }});
    bench.actions().add({.id = "edit.redo",
                         .text = Tr::tr("&Redo"),
                         .icon = "redo",
                         .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
                         .menu = Menu::Edit,
                         .group = 10,
                         .toolbar = true,
                         .enabled = [](Workbench& on) { return on.editor().document().canRedo(); },
                         .label = redoRowText,
                         .run = [](Workbench& on) { travel(on, &Document::redo); }});
}

} // namespace sightline::ui
