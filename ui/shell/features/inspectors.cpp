#include "ui/features/find/finder.h"
#include "ui/features/objects/list/objects_dock.h"
#include "ui/features/objects/rename_dialog.h"
#include "ui/features/problems/background_checks.h"
#include "ui/features/properties/properties_dock.h"
#include "ui/features/types/types_dialog.h"
#include "ui/shell/features.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/shared_project.h"

namespace sightline::ui {

void installInspectors(Workbench& bench)
{
    addObjectsDock(bench);
    addPropertiesDock(bench);
    addFinder(bench);
    addTypesDialog(bench);
    bench.actions().add({.id = "object.renameMany",
                         .text = Tr::tr("&Batch Rename…"),
                         .icon = "batch-rename",
                         .shortcut = "Shift+F2",
                         .menu = Menu::Object,
                         .group = 10,
                         .contextMenu = true,
                         .enabled = [](Workbench& from) { return from.map().objectCount() > 0; },
                         .run = showRenameDialog});
    bench.actions().add({.id = "object.rename",
                         .enabled = [](Workbench& from) { return from.editor().selection().size() > 1; },
                         .run = showRenameDialog});

    for (Connection& connection : shareProjects(bench.workspace()))
        bench.keep(std::move(connection));
    bench.keep(bench.workspace().opened.connect(checkInBackground));
    bench.keep(bench.workspace().saved.connect(checkInBackground));
}

} // namespace sightline::ui
