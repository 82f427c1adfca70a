#include "core/geometry/projection.h"
#include "core/platform/file_update.h"
#include "core/worlds/seams.h"
#include "ui/features/features.h"
#include "ui/features/worlds/game_map.h"
#include "ui/features/worlds/neighbours.h"
#include "ui/features/worlds/world_view.h"

#include <QEvent>
#include <QFileDialog>

#include <string>
#include <vector>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

void startWorld(Workbench& bench, WorldPlane& plane)
{
    const fs::path map = bench.current()->file();
    const Rect bounds = mapBounds(bench.map());
    fs::path file = toPath(QFileDialog::getSaveFileName(bench.window(), Tr::tr("New World"),
                                                        toQt(fs::path(map).replace_extension(".world")),
                                                        Tr::tr("Tiled world (*.world)")));
    if (file.empty())
        return;
    if (!isWorldFile(file))
        file += ".world";
    World world;
    const Status written =
        addToWorld(world, normalPath(file), map, bounds.topLeft(), bounds)
            .and_then([&] { return worldText(world, file); })
            .and_then([&](const std::string& text) { return FileUpdate(file, FileVersion()).write(text); });
    if (!written)
        return bench.notify(stampOf(file).exists() ? asSentence(Words::tr("there is a file of that name already"))
                                                   : toQt(describe(written.error())));
    bench.workspace().game().catchUp();
    if (plane.world())
        plane.enterWorldView();
}

Status carryObjectsOver(Workbench& bench, Transaction& edit)
{
    const auto game = bench.workspace().game().game();
    if (!game || game->index().worlds.empty())
        return {};
    const auto receivers = carryAcrossSeams(edit, *game);
    if (!receivers)
        bench.notify(asSentence(receivers.error().message));
    else if (!receivers->empty())
        bench.notify(Tr::tr("Moved to %1").arg(toQt(receivers->front().filename())));
    return receivers.map([](const std::vector<fs::path>&) {});
}

} // namespace

void installWorlds(Workbench& bench)
{
    auto& plane = bench.make<WorldPlane>(bench);
    auto& neighbours = bench.make<Neighbours>(bench, plane);
    auto& worldView = bench.make<WorldView>(bench, plane);
    auto* gameMap = new GameMap(bench.workspace(), &bench.canvas());
    bench.canvas().addInterceptor(
        [&](QEvent& event) { return worldView.intercept(event) || neighbours.intercept(event); });
    // A drag that ends on a neighbour that is not shown has only left the map.
    bench.keep(bench.workspace().store().derivers.add(
        [&](Transaction& edit) { return neighbours.isShown() ? carryObjectsOver(bench, edit) : Status(); }));
    bench.keep(bench.workspace().game().opened.connect([&](const Place& place) {
        if (place.kind == Place::Kind::World)
            bench.workspace().open(fs::path(bench.workspace().currentTab()->file()),
                                   [&plane](OpenMap&) { plane.world() ? plane.enterWorldView() : void(); });
    }));

    const auto showGameMap = [gameMap](Workbench& on) {
        if (!on.workspace().game().game())
            on.workspace().game().catchUp();
        gameMap->isVisible() ? gameMap->dismiss() : gameMap->present();
    };
    const auto hasFile = [](Workbench& on) { return !on.current()->file().empty(); };
    ActionTable& table = bench.actions();
    table.add({.id = "view.world",
               .text = Tr::tr("Show the &Whole Game"),
               .icon = "world",
               .shortcut = "M",
               .menu = Menu::View,
               .group = 10,
               .enabled = hasFile,
               .run = [&plane, gameMap, showGameMap](Workbench& on) {
                   if (!plane.world() || gameMap->isVisible())
                       return showGameMap(on);
                   on.canvas().setFocus();
                   plane.isWorldView() ? plane.goOver(plane.own(), true) : plane.enterWorldView();
               }});
    table.add({.id = "view.gameMap",
               .text = Tr::tr("Game &Map of the Doors"),
               .shortcut = "Ctrl+Shift+M",
               .menu = Menu::View,
               .group = 10,
               .enabled = hasFile,
               .run = showGameMap});
    table.add({.id = "view.neighbours",
               .text = Tr::tr("Show Neighbo&urs"),
               .menu = Menu::View,
               .group = 30,
               .checked = [&neighbours](Workbench&) { return neighbours.isShown(); },
               .run = [&neighbours](Workbench&) { neighbours.setShown(!neighbours.isShown()); }});
    table.add({.id = "map.newWorld",
               .text = Tr::tr("Start a &World with This Map…"),
               .menu = Menu::Map,
               .group = 40,
               .enabled = [&plane, hasFile](Workbench& on) { return hasFile(on) && !plane.world(); },
               .run = [&plane](Workbench& on) { startWorld(on, plane); }});
}

} // namespace sightline::ui
