#include "ui/features/features.h"
#include "ui/features/game/move_dialog.h"
#include "ui/features/game/project_dock.h"
#include "ui/features/game/search_dock.h"
#include "ui/workbench/workbench.h"

#include <QDockWidget>
#include <QLineEdit>

namespace sightline::ui {

namespace fs = std::filesystem;

void installGame(Workbench& bench)
{
    bench.addDock({.id = "project",
                   .title = Tr::tr("Project"),
                   .place = DockPlace::LeftBottom,
                   .order = 30,
                   .widget = new ProjectDock(bench)});
    bench.addDock({.id = "search",
                   .title = Tr::tr("Find in All Maps"),
                   .place = DockPlace::Bottom,
                   .order = 50,
                   .shown = false,
                   .widget = makeSearchDock(bench)});
    bench.keep(bench.workspace().game().opened.connect([&bench](const Place&) { bench.showDock("project"); }));

    bench.actions().add({.id = "edit.findInGame",
                         .text = Tr::tr("Find and Replace in All &Maps…"),
                         .shortcut = "Ctrl+Shift+F",
                         .menu = Menu::Edit,
                         .group = 40,
                         .run = [](Workbench& on) {
                             on.showDock("search");
                             auto* line = on.dock("search")->findChild<QLineEdit*>("searchText");
                             line->setFocus();
                             line->selectAll();
                         }});
    bench.actions().add({.id = "file.move",
                         .text = Tr::tr("Rename or &Move…"),
                         .menu = Menu::File,
                         .group = 20,
                         .forTilesets = true,
                         .enabled = [](Workbench& on) { return !on.workspace().currentFile()->file().empty(); },
                         .run = [](Workbench& on) { askToMove(on, fs::path(on.workspace().currentFile()->file())); }});
}

} // namespace sightline::ui
