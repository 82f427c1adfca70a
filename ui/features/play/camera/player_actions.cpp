#include "core/store/settings_edit.h"
#include "ui/features/play/camera/game_view.h"
#include "ui/features/play/play_actions.h"

namespace sightline::ui {
namespace {

void makePlayer(OpenMap& open, ObjectId id)
{
    changeSettings(open.document(), Tr::tr("Make This the Player").toStdString(),
                   [&](Settings& settings) { settings.player = withPlayer(open.map(), settings.player, id); });
}

/// A deriver, so that the player stays the player however it is renamed.
Status followRenamedPlayer(Transaction& edit)
{
    std::vector<std::pair<FileId, PlayerSettings>> renamed;
    for (const FileChange& change : edit.changes()) {
        const HeldFile& file = edit.store().files()[change.file];
        if (const auto player = file.kind == FileKind::Map ? followingRename(*std::get<Shared<Map>>(change.before),
                                                                             file.map(), file.applied.value->player)
                                                           : std::nullopt)
            renamed.emplace_back(change.file, *player);
    }
    // Settings that make no sense cannot be written, and the banner says so; the renaming goes on.
    for (const auto& entry : renamed) {
        std::ignore = edit.edit(entry.first, [&](Snapshot& state) {
            state.settings.edit().player = entry.second;
            return Status();
        });
    }
    return {};
}

/// The player's own object, if there is one, comes before the first.
void stepEntrance(Workbench& bench, Games& games, int way)
{
    games.waitForFirstGuess();
    GameState& game = games.current();
    const int first = game.hasStandIn() ? 0 : -1;
    const int count = static_cast<int>(game.entrances().size()) - first;
    if (game.entrances().empty()) {
        showEntrance(bench, games, std::nullopt);
        return bench.notify(Tr::tr("This map has no start, and no door of another map arrives in it."));
    }
    const auto shown = game.entrance();
    const int now = shown ? static_cast<int>(*shown) : first == 0 && way < 0 ? 0 : -1;
    const int next = (now - first + way + count) % count + first;
    showEntrance(bench, games, next < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(next)));
    bench.notify(next < 0 ? Tr::tr("At the player")
                          : Tr::tr("Entrance %1 of %2: %3")
                                .arg(next + 1)
                                .arg(game.entrances().size())
                                .arg(toQt(describe(game.entrances()[static_cast<std::size_t>(next)], bench.map()))));
}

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
    bench.actions().add({.id = "play.nextEntrance",
                         .text = Tr::tr("Ne&xt Entrance"),
                         .shortcut = "F9",
                         .menu = Menu::Play,
                         .group = 20,
                         .run = [&games](Workbench& on) { stepEntrance(on, games, 1); }});
    bench.actions().add({.id = "play.previousEntrance",
                         .text = Tr::tr("Previous Entr&ance"),
                         .shortcut = "Shift+F9",
                         .menu = Menu::Play,
                         .group = 20,
                         .run = [&games](Workbench& on) { stepEntrance(on, games, -1); }});
    bench.keep(bench.workspace().store().derivers.add(followRenamedPlayer));
}

} // namespace sightline::ui
