#include "ui/features/play/docks/game_dock.h"
#include "ui/features/play/docks/play_dock.h"
#include "ui/features/play/docks/routes_dock.h"
#include "ui/features/play/play_actions.h"
#include "ui/features/play/play_mode.h"
#include "ui/features/play/route_finder.h"
#include "ui/features/play/run_game/game_process.h"
#include "ui/features/play/run_game/output_dock.h"
#include "ui/features/play/run_game/run_game.h"
#include "ui/features/play/settings_link.h"
#include "ui/shell/features.h"

#include <QDockWidget>

namespace sightline::ui {

void installPlay(Workbench& bench)
{
    // At once, so that it hears of each edit before whatever asks it.
    bench.keep(bench.workspace().opened.connect([](OpenMap& open) { std::ignore = gameOf(open); }));
    bench.make<SettingsLink>(bench.workspace());
    auto& mode = bench.make<PlayMode>(bench);
    auto& finder = bench.make<RouteFinder>(bench.workspace());

    addPlayingActions(bench, mode);
    addPlayerActions(bench);
    addCameraActions(bench);
    addSolidActions(bench);
    addRouteActions(bench, mode, finder);
    auto& game = bench.make<GameProcess>();
    addRunGame(bench, game);

    bench.addDock({.id = "game",
                   .title = Tr::tr("Game"),
                   .place = DockPlace::RightTop,
                   .order = 10,
                   .widget = new GameDock(bench, mode)});
    bench.addDock({.id = "routes",
                   .title = Tr::tr("Routes"),
                   .place = DockPlace::LeftBottom,
                   .order = 60,
                   .widget = new RoutesDock(bench, mode, finder)});
    bench.addDock({.id = "output",
                   .title = Tr::tr("Output"),
                   .place = DockPlace::Bottom,
                   .order = 60,
                   .shown = false,
                   .widget = makeOutputDock(bench, game)});
    auto* form = new PlayDock(bench);
    QObject::connect(
        bench.addDock(
            {.id = "play", .title = Tr::tr("Play"), .place = DockPlace::RightBottom, .order = 60, .widget = form}),
        &QDockWidget::visibilityChanged, form, &PlayDock::setInView);
    bench.actions().add({.id = "play.settings",
                         .text = Tr::tr("Game S&ettings"),
                         .menu = Menu::Play,
                         .group = 60,
                         .run = [](Workbench& on) { on.showDock("play"); }});
}

} // namespace sightline::ui
