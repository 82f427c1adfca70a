#include "ui/features/play/play_actions.h"
#include "ui/features/play/play_overlays.h"
#include "ui/features/play/playing/play_mode.h"
#include "ui/features/play/route_finder.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>

namespace sightline::ui {
namespace {

/// The selected object's, if one is selected and the search found a route to it.
const Reach::Target* selectedTarget(Workbench& bench, Games& games)
{
    const auto& survey = games.current().survey;
    const ObjectIds& selection = bench.editor().selection();
    const Reach::Target* target = survey && selection.size() == 1 ? survey->reach.target(selection.front()) : nullptr;
    return target && target->reached ? target : nullptr;
}

void showRoutesOnCanvas(Workbench& bench, Games& games, PlayMode& mode, RouteFinder& finder)
{
    MapView& canvas = bench.canvas();
    canvas.addOverlay(depth::shading, [&](const OverlayContext& context) {
        if (finder.showsNeverSeen() && !mode.isPlaying())
            paintNeverSeen(context, games.of(context.open));
    });
    const auto shown = [&] { return finder.showsRoutes() && !mode.isPlaying(); };
    // Above the dimming round the camera's frame, in which it would be lost.
    canvas.addOverlay(depth::camera + 1, [&games, shown](const OverlayContext& context) {
        if (shown())
            paintReachable(context, games.of(context.open));
    });
    canvas.addOverlay(depth::labels + 10, [&games, shown](const OverlayContext& context) {
        if (shown())
            paintRoutes(context, games.of(context.open));
    });
    canvas.addInterceptor([&, shown](QEvent& event) {
        const auto* press = event.type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent*>(&event) : nullptr;
        const ObjectId id = press && press->button() == Qt::LeftButton && shown()
                                ? routeBadgeAt(canvas, games.current(), press->position())
                                : ObjectId::None;
        if (id != ObjectId::None)
            mode.watch(id);
        return id != ObjectId::None;
    });
    bench.keep(bench.workspace().pointerMoved.connect([&, shown] {
        if (shown() && games.current().settings().movement.kind() == MovementModel::Platformer)
            canvas.updateOverlays();
    }));
}

} // namespace

void addRouteActions(Workbench& bench, Games& games, PlayMode& mode, RouteFinder& finder)
{
    ActionTable& table = bench.actions();
    table.add({.id = "play.routes",
               .text = Tr::tr("Find &Routes"),
               .icon = "routes",
               .shortcut = "F6",
               .menu = Menu::Play,
               .group = 50,
               .toolbar = true,
               .checked = [&finder](Workbench&) { return finder.showsRoutes(); },
               .run =
                   [&finder](Workbench& on) {
                       finder.show(!finder.showsRoutes(), finder.showsNeverSeen());
                       if (finder.showsRoutes())
                           on.showDock("routes");
                   }});
    table.add({.id = "play.neverSeen",
               .text = Tr::tr("Shade What Is &Never Seen"),
               .shortcut = "Shift+F6",
               .menu = Menu::Play,
               .group = 50,
               .checked = [&finder](Workbench&) { return finder.showsNeverSeen(); },
               .run =
                   [&finder](Workbench& on) {
                       finder.show(finder.showsRoutes(), !finder.showsNeverSeen());
                       if (finder.showsNeverSeen())
                           on.notify(
                               Tr::tr("What the camera never shows turns purple. No purple means that all is seen."));
                   }});
    const auto hasRoute = [&games](Workbench& on) { return selectedTarget(on, games) != nullptr; };
    table.add({.id = "play.watch",
               .text = Tr::tr("&Watch the Route to This"),
               .menu = Menu::Play,
               .group = 50,
               .contextMenu = true,
               .enabled = hasRoute,
               .run = [&games, &mode](Workbench& on) { mode.watch(selectedTarget(on, games)->id); }});
    table.add({.id = "play.copyRoute",
               .text = Tr::tr("Copy the Route's &Inputs"),
               .menu = Menu::Play,
               .group = 50,
               .contextMenu = true,
               .enabled = hasRoute,
               .run = [&games](Workbench& on) {
                   const Inputs route = games.current().survey->reach.route(*selectedTarget(on, games));
                   QGuiApplication::clipboard()->setText(toQt(inputsText(route)));
                   on.notify(Tr::tr("Copied. Saved as a file, this is what “sightline play --inputs” takes."));
               }});
    bench.keep(finder.changed.connect([&table] { table.refresh(); }));
    showRoutesOnCanvas(bench, games, mode, finder);
}

} // namespace sightline::ui
