#include "core/objects/tools/layer_access.h"
#include "core/store/settings_edit.h"
#include "ui/features/play/play_actions.h"

namespace sightline::ui {
namespace {

constexpr const char* noPlayerBanner = "play.noPlayer";

void makePlayer(OpenMap& open, ObjectId id)
{
    changeSettings(open.document(), Tr::tr("Make This the Player").toStdString(),
                   [&](Settings& settings) { settings.player = withPlayer(open.map(), settings.player, id); });
}

void addPlayerObject(Workbench& bench, GameState& game)
{
    const Projection projection(bench.map().grid);
    const Point middle = game.nearestInside(bench.canvas().viewTransform().visible().center());
    const Point corner = projection.snap(projection.toMapPixel(middle));
    const PixelSize tile = bench.map().grid.tileSize;
    const Object player{
        .name = bench.editor().document().settings().player.name,
        .position = corner,
        .size = (bench.map().grid.orientation == Orientation::Isometric ? PixelSize{tile.height, tile.height} : tile)
                    .toSize()};
    if (placeObject(bench.editor(), Tr::tr("Add Player").toStdString(), player))
        bench.goTo(ObjectIds(bench.editor().selection()));
}

/// Says so once, when a map is opened without a player or loses it.
class PlayerWatch {
public:
    void check(Workbench& bench, OpenMap& open, GameState& game)
    {
        const bool has = game.playerAndZones().player() != ObjectId::None;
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
        banner.choices.push_back({Tr::tr("Add a Player"), [&bench, &game] { addPlayerObject(bench, game); }});
        open.showBanner(noPlayerBanner, std::move(banner));
    }

private:
    bool m_hadPlayer = true;
};

} // namespace

void addPlayerActions(Workbench& bench, Games& games)
{
    bench.actions().add({.id = "play.makePlayer",
                         .text = Tr::tr("&Make This the Player"),
                         .menu = Menu::Play,
                         .group = 20,
                         .contextMenu = true,
                         .enabled =
                             [&games](Workbench& on) {
                                 const ObjectIds& selection = on.editor().selection();
                                 return selection.size() == 1 &&
                                        selection.front() != games.current().playerAndZones().player();
                             },
                         .run = [](Workbench& on) { makePlayer(*on.current(), on.editor().selection().front()); }});
    auto& watches = bench.make<PerMap<PlayerWatch>>();
    const auto check = [&](OpenMap& open) { watches.of(open).check(bench, open, games.of(open)); };
    bench.keep(bench.workspace().opened.connect(check));
    bench.keep(bench.workspace().documentChanged.connect(
        [&bench, check](const ChangeSet&, const Snapshot&) { check(*bench.current()); }));
}

} // namespace sightline::ui
