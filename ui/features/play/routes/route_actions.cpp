#include "ui/features/play/play_actions.h"
#include "ui/features/play/play_overlays.h"
#include "ui/features/play/playing/play_mode.h"
#include "ui/features/play/route_finder.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMouseEvent>

namespace sightline::ui {
namespace {

/// The selected object's, if one is selected and the search found a route to it.
const TargetProof* selectedTarget(Workbench& bench, Games& games)
{
    const auto& survey = games.current().survey;
    const ObjectIds& selection = bench.editor().selection();
    const TargetProof* target = survey && selection.size() == 1 ? survey->map->find(selection.front()) : nullptr;
    return target && target->outcome == Outcome::Reached ? target : nullptr;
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
    canvas.addOverlay(depth::badges + 1, [&games, &finder, shown](const OverlayContext& context) {
        if (!shown())
            return;
        context.painter.setOpacity(finder.isSearching() ? 0.4 : 1);
        paintAlarms(context, finder.alarms());
        paintRoutes(context, games.of(context.open));
    });
    canvas.addOverlay(depth::captions, [&games, &finder, shown](const OverlayContext& context) {
        if (shown())
            paintRouteCaptions(context, games.of(context.open), finder.alarms());
    });
    canvas.addInterceptor([&, shown](QEvent& event) {
        const auto* press = event.type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent*>(&event) : nullptr;
        const ObjectId id = press && press->button() == Qt::LeftButton && shown()
                                ? routeBadgeAt(canvas, games.current(), press->position())
                                : ObjectId::None;
        if (id != ObjectId::None)
            watchRouteTo(id, bench, games, mode);
        return id != ObjectId::None;
    });
    bench.keep(bench.workspace().pointerMoved.connect([&, shown] {
        if (shown() && games.current().settings().movement.kind() == MovementModel::Platformer)
            canvas.updateOverlays();
    }));
}

} // namespace

void watchRouteTo(ObjectId id, Workbench& bench, Games& games, PlayMode& mode)
{
    const auto& survey = games.current().survey;
    const TargetProof* target = survey ? survey->map->find(id) : nullptr;
    const Object* object = bench.map().findObject(id);
    if (target && object && (target->outcome == Outcome::Reached || target->outcome == Outcome::Deadly))
        mode.watch(target->route, Tr::tr("The route to %1").arg(entityName(bench.map(), *object)));
}

void addRouteActions(Workbench& bench, Games& games, PlayMode& mode, RouteFinder& finder)
{
    ActionTable& table = bench.actions();
    using Scope = RouteFinder::Scope;
    const auto addProof = [&](Action row, Scope scope) {
        row.menu = Menu::Play;
        row.group = 50;
        row.checked = [&finder, scope](Workbench&) { return finder.scope() == scope; };
        row.run = [&finder, scope](Workbench& on) {
            finder.show(finder.scope() == scope ? Scope::None : scope, finder.showsNeverSeen());
            if (finder.showsRoutes())
                on.showDock("routes");
            else if (!on.dock("routes")->isAncestorOf(on.window()->focusWidget()))
                on.putDockAway("routes");
        };
        table.add(std::move(row));
    };
    addProof({.id = "play.routes",
              .text = Tr::tr("Find &Routes"),
              .icon = "routes",
              .shortcut = "F6",
              .toolbar = true,
              .toolbarText = Tr::tr("Prove")},
             Scope::Map);
    addProof({.id = "play.prove",
              .text = Tr::tr("Prove the Wh&ole Game"),
              .shortcut = "F12",
              .enabled = [](Workbench& on) { return !on.current()->file().empty(); }},
             Scope::Game);
    table.add({.id = "play.neverSeen",
               .text = Tr::tr("Shade What Is &Never Seen"),
               .shortcut = "Shift+F6",
               .menu = Menu::Play,
               .group = 50,
               .checked = [&finder](Workbench&) { return finder.showsNeverSeen(); },
               .run =
                   [&finder](Workbench& on) {
                       finder.show(finder.showsRoutes() ? Scope::Map : Scope::None, !finder.showsNeverSeen());
                       if (finder.showsNeverSeen())
                           on.notify(
                               Tr::tr("What the camera never shows turns purple. No purple means that all is seen."));
                   }});
    const auto hasRoute = [&games](Workbench& on) { return selectedTarget(on, games) != nullptr; };
    table.add(
        {.id = "play.watch",
         .text = Tr::tr("&Watch the Route to This"),
         .menu = Menu::Play,
         .group = 50,
         .contextMenu = true,
         .enabled = hasRoute,
         .run = [&games, &mode](Workbench& on) { watchRouteTo(selectedTarget(on, games)->id, on, games, mode); }});
    table.add(
        {.id = "play.copyRoute",
         .text = Tr::tr("Copy the Route's &Inputs"),
         .menu = Menu::Play,
         .group = 50,
         .contextMenu = true,
         .enabled = hasRoute,
         .run = [&games](Workbench& on) {
             const Route& route = selectedTarget(on, games)->route;
             QGuiApplication::clipboard()->setText(toQt(openingText({.guesses = true}) + route.text()));
             const RouteSurvey& survey = *games.current().survey;
             on.notify(
                 survey.proof->isOfGame
                     ? Tr::tr(
                           "Copied. Saved as a file, this is what “sightline play %1 --follow-doors --inputs” takes.")
                           .arg(toQt(survey.map->start.filename()))
                     : Tr::tr("Copied. Saved as a file, this is what “sightline play --inputs” takes."));
         }});
    bench.keep(finder.changed.connect([&table] { table.refresh(); }));
    showRoutesOnCanvas(bench, games, mode, finder);
}

} // namespace sightline::ui
