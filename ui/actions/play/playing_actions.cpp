#include "core/edit/objects/placing.h"
#include "core/edit/settings_edit.h"
#include "ui/actions/play/play_actions.h"
#include "ui/actions/play/play_mode.h"
#include "ui/canvas/play/play_overlays.h"
#include "ui/workspace/play/route_finder.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>

namespace sightline::ui {
namespace {

constexpr const char* noPlayerBanner = "play.noPlayer";

void makePlayer(OpenMap& open, ObjectId id)
{
    changeSettings(open.document(), Tr::tr("Make This the Player").toStdString(),
                   [&](Settings& settings) { settings.player = withPlayer(open.map(), settings.player, id); });
}

void addPlayerObject(Workbench& bench)
{
    const Projection projection(bench.map().grid);
    const Point middle =
        frameAround(bench.canvas().viewTransform().visible().center(), {1, 1}, gameOf(*bench.current()).extent())
            .center();
    const Point corner = projection.snap(projection.toMapPixel(middle));
    const PixelSize tile = bench.map().grid.tileSize;
    const Object player{
        .name = bench.editor().document().settings().player.name,
        .position = corner,
        .size = (bench.map().grid.orientation == Orientation::Isometric ? PixelSize{tile.height, tile.height} : tile)
                    .toSize()};
    ObjectId added = ObjectId::None;
    bench.editor().edit(Tr::tr("Add Player").toStdString(), [&](Map& map) {
        return ensureObjectLayer(map)
            .and_then([&](LayerId layer) { return addObject(map, layer, player); })
            .map([&](ObjectId id) { added = id; });
    });
    if (added != ObjectId::None)
        bench.goTo({added});
}

/// Says so once, when a map is opened without a player or loses it.
class PlayerWatch {
public:
    void check(Workbench& bench, OpenMap& open)
    {
        const bool has = gameOf(open).cast().player() != ObjectId::None;
        if (std::exchange(m_hadPlayer, has) == has)
            return;
        if (has)
            return open.hideBanner(noPlayerBanner);
        Banner banner{.text = Tr::tr("This map has no player for the camera to follow.")};
        if (const Object* likely = open.map().findObject(likelyPlayer(open.map()))) {
            banner.choices.push_back({Tr::tr("Use “%1”").arg(entityName(open.map(), *likely).left(24)),
                                      [&open, id = likely->id] { makePlayer(open, id); }});
        }
        if (open.map().objectCount() > 0) {
            banner.choices.push_back({Tr::tr("Pick an Object"), [&open] {
                                          open.editor().pickRequested.notify(
                                              {.picked = [&open](ObjectId id) { makePlayer(open, id); }});
                                      }});
        }
        banner.choices.push_back({Tr::tr("Add a Player"), [&bench] { addPlayerObject(bench); }});
        open.showBanner(noPlayerBanner, std::move(banner));
    }

private:
    bool m_hadPlayer = true;
};

/// The selected object's, if one is selected and the search found a route to it.
const Reach::Target* selectedTarget(Workbench& bench)
{
    const auto& survey = gameOf(*bench.current()).survey;
    const ObjectIds& selection = bench.editor().selection();
    const Reach::Target* target = survey && selection.size() == 1 ? survey->reach.target(selection.front()) : nullptr;
    return target && target->reached ? target : nullptr;
}

void showRoutesOnCanvas(Workbench& bench, PlayMode& mode, RouteFinder& finder)
{
    MapView& canvas = bench.canvas();
    canvas.addOverlay(depth::shading, [&](const OverlayContext& context) {
        if (finder.showsNeverSeen() && !mode.isPlaying())
            paintNeverSeen(context);
    });
    const auto shown = [&] { return finder.showsRoutes() && !mode.isPlaying(); };
    canvas.addOverlay(depth::shading + 1, [shown](const OverlayContext& context) {
        if (shown())
            paintReachable(context);
    });
    canvas.addOverlay(depth::labels + 10, [shown](const OverlayContext& context) {
        if (shown())
            paintRoutes(context);
    });
    canvas.addInterceptor([&, shown](QEvent& event) {
        const auto* press = event.type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent*>(&event) : nullptr;
        const ObjectId id = press && press->button() == Qt::LeftButton && shown()
                                ? routeBadgeAt(canvas, press->position())
                                : ObjectId::None;
        if (id != ObjectId::None)
            mode.watch(id);
        return id != ObjectId::None;
    });
    bench.keep(bench.workspace().pointerMoved.connect([&, shown] {
        if (shown() && bench.editor().document().settings().movement.model == MovementModel::Platformer)
            canvas.updateOverlays();
    }));
}

} // namespace

void addPlayingActions(Workbench& bench, PlayMode& mode)
{
    ActionTable& table = bench.actions();
    table.add({.id = "play.toggle",
               .text = Tr::tr("&Play"),
               .icon = "play",
               .shortcut = "F5",
               .menu = Menu::Play,
               .group = 10,
               .toolbar = true,
               .checked = [&mode](Workbench&) { return mode.isPlaying(); },
               .run = [&mode](Workbench&) { mode.isPlaying() ? mode.stop() : mode.start(); }});
    table.add({.id = "play.here",
               .text = Tr::tr("Play from &Here"),
               .shortcut = "Shift+F5",
               .menu = Menu::Play,
               .group = 10,
               .contextMenu = true,
               .run = [&mode](Workbench& on) {
                   mode.start(on.current()->pointer().value_or(on.canvas().viewTransform().visible().center()));
               }});
    table.add({.id = "play.clearTrail",
               .text = Tr::tr("Clear &Trail"),
               .menu = Menu::Play,
               .group = 10,
               .contextMenu = true,
               .enabled = [](Workbench& on) { return !gameOf(*on.current()).trail.empty(); },
               .run =
                   [&mode](Workbench& on) {
                       gameOf(*on.current()).trail.clear();
                       gameOf(*on.current()).touched.clear();
                       on.canvas().updateOverlays();
                       mode.switched.notify();
                   }});
    bench.keep(mode.switched.connect([&table] { table.refresh(); }));

    mode.takeKeysOf(bench.canvas());
    bench.canvas().addOverlay(depth::camera + 1, [&mode](const OverlayContext& context) {
        mode.isPlaying() ? paintGameMarks(context) : paintTrail(context);
    });
    bench.canvas().addOverlay(depth::tool + 1, paintTouchedList);
}

void addPlayerActions(Workbench& bench)
{
    bench.actions().add({.id = "play.makePlayer",
                         .text = Tr::tr("&Make This the Player"),
                         .menu = Menu::Play,
                         .group = 20,
                         .contextMenu = true,
                         .enabled =
                             [](Workbench& on) {
                                 const ObjectIds& selection = on.editor().selection();
                                 return selection.size() == 1 &&
                                        selection.front() != gameOf(*on.current()).cast().player();
                             },
                         .run = [](Workbench& on) { makePlayer(*on.current(), on.editor().selection().front()); }});
    const auto check = [&bench](OpenMap& open) { open.attached<PlayerWatch>().check(bench, open); };
    bench.keep(bench.workspace().opened.connect(check));
    bench.keep(bench.workspace().documentChanged.connect(
        [&bench, check](const ChangeSet&, const Snapshot&) { check(*bench.current()); }));
}

void addRouteActions(Workbench& bench, PlayMode& mode, RouteFinder& finder)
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
               .run = [&finder](Workbench&) { finder.show(finder.showsRoutes(), !finder.showsNeverSeen()); }});
    const auto hasRoute = [](Workbench& on) { return selectedTarget(on) != nullptr; };
    table.add({.id = "play.watch",
               .text = Tr::tr("&Watch the Route to This"),
               .menu = Menu::Play,
               .group = 50,
               .contextMenu = true,
               .enabled = hasRoute,
               .run = [&mode](Workbench& on) { mode.watch(selectedTarget(on)->id); }});
    table.add({.id = "play.copyRoute",
               .text = Tr::tr("Copy the Route's &Inputs"),
               .menu = Menu::Play,
               .group = 50,
               .contextMenu = true,
               .enabled = hasRoute,
               .run = [](Workbench& on) {
                   const Inputs route = gameOf(*on.current()).survey->reach.route(*selectedTarget(on));
                   QGuiApplication::clipboard()->setText(toQt(inputsText(route)));
                   on.notify(Tr::tr("Copied. Saved as a file, this is what “sightline play --inputs” takes."));
               }});
    bench.keep(finder.changed.connect([&table] { table.refresh(); }));
    showRoutesOnCanvas(bench, mode, finder);
}

} // namespace sightline::ui
