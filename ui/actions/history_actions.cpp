#include "ui/actions/history_actions.h"

#include "ui/actions/workbench.h"

namespace sightline::ui {
namespace {

/// In the middle of a drag, the drag is all that is taken back.
void travel(Workbench& bench, void (Document::*step)())
{
    Document& document = bench.editor().document();
    const bool dragging = document.gestureStart() != nullptr;
    if (dragging)
        bench.current()->cancelGesture();
    if (!dragging || document.gestureStart())
        (document.*step)();
}

QString historyLabel(const QString& pattern, const std::string& step)
{
    return pattern.arg(plainCaption(toQt(step))).trimmed();
}

} // namespace

void addHistoryActions(Workbench& bench)
{
    bench.actions().add(
        {.id = "edit.undo",
         .text = Tr::tr("&Undo"),
         .icon = "undo",
         .shortcut = "Ctrl+Z",
         .menu = Menu::Edit,
         .group = 10,
         .toolbar = true,
         .enabled = [](Workbench& on) { return on.editor().document().canUndo(); },
         .label = [](Workbench& on) { return historyLabel(Tr::tr("&Undo %1"), on.editor().document().undoLabel()); },
         .run = [](Workbench& on) { travel(on, &Document::undo); }});
    bench.actions().add(
        {.id = "edit.redo",
         .text = Tr::tr("&Redo"),
         .icon = "redo",
         .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
         .menu = Menu::Edit,
         .group = 10,
         .toolbar = true,
         .enabled = [](Workbench& on) { return on.editor().document().canRedo(); },
         .label = [](Workbench& on) { return historyLabel(Tr::tr("&Redo %1"), on.editor().document().redoLabel()); },
         .run = [](Workbench& on) { travel(on, &Document::redo); }});
}

} // namespace sightline::ui
