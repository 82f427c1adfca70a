#include "ui/features/play/play_actions.h"
#include "ui/features/play/play_overlays.h"
#include "ui/features/play/playing/play_mode.h"

namespace sightline::ui {

void addPlayingActions(Workbench& bench, Games& games, PlayMode& mode)
{
    ActionTable& table = bench.actions();
    table.add({.id = "play.toggle",
               .text = Tr::tr("&Play", "start the game"),
               .icon = "play",
               .shortcut = "F5",
               .menu = Menu::Play,
               .group = 10,
               .toolbar = true,
               .toolbarText = Tr::tr("Play", "start the game"),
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
               .enabled = [&games](Workbench&) { return !games.current().trail.empty(); },
               .run =
                   [&games, &mode](Workbench& on) {
                       games.current().trail.clear();
                       games.current().touched.clear();
                       on.canvas().updateOverlays();
                       mode.switched.notify();
                   }});
    bench.keep(mode.switched.connect([&bench, &mode] {
        bench.setPlaying(mode.isPlaying());
        bench.actions().refresh();
    }));

    bench.canvas().addOverlay(depth::camera + 1, [&games, &mode](const OverlayContext& context) {
        (mode.isPlaying() ? paintGameMarks : paintTrail)(context, games.of(context.open));
    });
    for (const auto paint : {paintYouAreHere, paintDoorPrompt, paintTouchedList}) {
        bench.canvas().addOverlay(depth::tool + 1, [&games, paint](const OverlayContext& context) {
            paint(context, games.of(context.open));
        });
    }
}

} // namespace sightline::ui
