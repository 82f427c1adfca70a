#include "ui/features/play/play_actions.h"
#include "ui/common/preferences.h"
#include "ui/features/features.h"
#include "ui/features/play/camera/game_dock.h"
#include "ui/features/play/playing/play_mode.h"
#include "ui/features/play/route_finder.h"
#include "ui/features/play/routes/routes_dock.h"
#include "ui/features/play/settings/play_dock.h"
#include <QDockWidget>

namespace sightline::ui {

std::function<bool()> addSwitchedOverlay(Workbench& bench, Action row, bool onAtFirst, const QStringList& toolIds,
                                         int depth, const std::function<void(const OverlayContext&)>& paint)
{
    bool& on = bench.make<bool>(preferences().value(row.id, onAtFirst).toBool());
    row.menu = Menu::Play;
    row.checked = [&on](Workbench&) { return on; };
    row.run = [&on, id = row.id](Workbench& at) {
        preferences().setValue(id, on = !on);
        at.canvas().updateOverlays();
    };
    bench.actions().add(std::move(row));
    const auto isShown = [&on, &tools = bench.tools(), toolIds] {
        return on || (tools.current() && toolIds.contains(tools.current()->id));
    };
    bench.canvas().addOverlay(depth, [isShown, paint](const OverlayContext& context) {
        if (isShown())
            paint(context);
    });
    return isShown;
}

void installPlay(Workbench& bench)
{
    Workspace& workspace = bench.workspace();
    auto& games = bench.make<Games>(workspace, bench.window());

    auto& mode = bench.make<PlayMode>(bench, games);
    auto& finder = bench.make<RouteFinder>(workspace, games);

    addPlayingActions(bench, games, mode);
    addPlayerActions(bench, games);
    addCameraActions(bench, games);
    addSolidActions(bench, games);
    addSetUpActions(bench, games, mode);
    addRouteActions(bench, games, mode, finder);
    openRoundThePlayer(bench, games);
    bench.addDock({.id = "game",
                   .title = Tr::tr("Game"),
                   .place = DockPlace::Right,
                   .order = 10,
                   .tasks = {Task::Playing},
                   .taskIfRoom = Task::Placing,
                   .neededHeight = [](int width) { return width * 9 / 16 + 30; },
                   .widget = new GameDock(bench, games, mode)});
    bench.addDock({.id = "routes",
                   .title = Tr::tr("Routes"),
                   .place = DockPlace::LeftBottom,
                   .order = 60,
                   .shown = false,
                   .widget = new RoutesDock(bench, games, mode, finder)});
    addRunGame(bench, games);
    auto* form = new PlayDock(workspace, games, bench.canvas(), bench.actions());
    QObject::connect(bench.addDock({.id = "play",
                                    .title = Tr::tr("Play"),
                                    .place = DockPlace::Right,
                                    .order = 60,
                                    .tasks = {Task::Playing},
                                    .widget = form}),
                     &QDockWidget::visibilityChanged, form, &PlayDock::setInView);
    bench.actions().add({.id = "play.settings",
                         .text = Tr::tr("Mov&ement and Camera"),
                         .menu = Menu::Play,
                         .group = 60,
                         .run = [](Workbench& on) { on.showDock("play"); }});
}

} // namespace sightline::ui
