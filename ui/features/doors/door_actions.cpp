#include "core/game/map_edits.h"
#include "ui/features/doors/door_linking.h"
#include "ui/features/doors/door_marks.h"
#include "ui/features/features.h"
#include "ui/widgets/changes_preview.h"

#include <algorithm>
#include <string>
#include <vector>

namespace sightline::ui {
namespace {

bool renamesAnObject(const Map& before, const Map& after)
{
    return std::ranges::any_of(compare(before, after).objects, [](const ChangeSet::ObjectChange& change) {
        return change.before && change.after && change.before->name != change.after->name;
    });
}

/// A deriver, so that doors follow their arrival however it is renamed.
Status followRenamedArrivals(Workbench& bench, Transaction& edit)
{
    OpenGame& open = bench.workspace().game();
    const HeldFiles& files = edit.store().files();
    std::vector<FileId> renamedIn;
    for (const FileChange& change : edit.changes()) {
        const HeldFile& file = files[change.file];
        const IndexedMap* entry = open.game() ? open.game()->index().find(file.path) : nullptr;
        if (file.kind != FileKind::Map || file.path.empty() ||
            (entry && !open.isBusy() && open.game()->doorsInto(entry).empty()) ||
            (entry && open.game()->doors().empty()))
            continue;
        if (renamesAnObject(*std::get<Shared<Map>>(change.before), file.map()))
            renamedIn.push_back(change.file);
    }
    const auto game = renamedIn.empty() ? failure(std::string()) : open.exact(&edit);
    if (!game)
        return {};
    MapEdits edits;
    for (const FileId id : renamedIn) {
        // An edit of many maps, such as a replacement, may have seen to the doors itself.
        if (Status mended = mendArrivals(edits, **game, (*game)->index().find(files[id].path), files[id].map());
            !mended && edit.changes().size() == 1)
            return mended;
    }
    const std::size_t filesBefore = edit.changes().size();
    return edits.applyIn(edit).and_then([&] {
        return edit.changes().size() == filesBefore
                   ? Status()
                   : confirmWideEdit(bench.window(), edit, Tr::tr("Rename, and Mend the Doors That Arrive There"));
    });
}

} // namespace

void installDoors(Workbench& bench)
{
    auto& marks = bench.make<DoorMarks>(bench);
    auto& linking = bench.make<DoorLinking>(bench);
    bench.keep(bench.workspace().store().derivers.add(
        [&bench](Transaction& edit) { return followRenamedArrivals(bench, edit); }));

    ActionTable& table = bench.actions();
    table.add({.id = "door.link",
               .text = Tr::tr("Link D&oor"),
               .icon = "door",
               .shortcut = "Ctrl+K",
               .menu = Menu::Object,
               .group = 15,
               .contextMenu = true,
               .enabled = [](Workbench& on) { return !on.current()->file().empty(); },
               .run = [&linking](Workbench&) { linking.start(); }});
    table.add({.id = "door.follow",
               .text = Tr::tr("Go T&hrough the Door"),
               .shortcut = "Ctrl+Return",
               .menu = Menu::Object,
               .group = 15,
               .contextMenu = true,
               .enabled = [&marks](Workbench&) { return marks.selectedDoor() != nullptr; },
               .run = [&marks](Workbench&) { marks.goThrough(*marks.selectedDoor()); }});
    table.add({.id = "view.doors",
               .text = Tr::tr("Show Doo&rs"),
               .menu = Menu::View,
               .group = 30,
               .checked = [&marks](Workbench&) { return marks.isShown(); },
               .run = [&marks](Workbench&) { marks.setShown(!marks.isShown()); }});
    table.add({.id = "view.back",
               .text = Tr::tr("Go &Back"),
               .shortcut = "Alt+Left",
               .menu = Menu::View,
               .group = 70,
               .needsMap = false,
               .enabled = [&marks](Workbench& on) { return marks.canGoBack() || on.workspace().tabs().size() > 1; },
               .run =
                   [&marks](Workbench& on) {
                       if (!marks.goBack())
                           on.actions().trigger("view.previousMap");
                   }});
}

} // namespace sightline::ui
