#include "ui/features/features.h"
#include "ui/features/stamps/stamps_dock.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {

void installStamps(Workbench& bench)
{
    auto* dock = new StampsDock(bench);
    StampCommands& commands = dock->commands();
    bench.addDock({.id = "stamps",
                   .title = Tr::tr("Stamps"),
                   .place = DockPlace::Right,
                   .order = 35,
                   .shown = false,
                   .tasks = {Task::Painting},
                   .neededHeight = [dock](int width) { return dock->neededHeight(width); },
                   .widget = dock});
    const auto add = [&](Action row) {
        row.menu = Menu::Tools;
        row.submenu = Tr::tr("Sta&mp");
        row.group = 60;
        bench.actions().add(std::move(row));
    };
    add({.id = "stamps.save",
         .text = Tr::tr("&Save Stamp…"),
         .icon = "stamp-save",
         .shortcut = "Ctrl+B",
         .enabled = [&commands](Workbench&) { return commands.canSave(); },
         .run =
             [&commands](Workbench& on) {
                 on.current()->cancelGesture();
                 commands.askToSave();
             }});
    add({.id = "stamps.import", .text = Tr::tr("Im&port Stamps…"), .run = [&commands](Workbench& on) {
             on.current()->cancelGesture();
             commands.askToImport();
         }});
    bench.dropHandlers.emplace_back([&commands](const std::filesystem::path& file) {
        if (isStampFile(file))
            commands.importFile(file);
        return isStampFile(file);
    });
}

} // namespace sightline::ui
