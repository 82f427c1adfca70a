#include "ui/features/play/play_actions.h"

#include <QEvent>

namespace sightline::ui {
namespace {

/// Whether a map's first view has found its player, or the user has begun to work without waiting for that.
struct FirstFocus {
    bool isSettled = false;
};

} // namespace

void openRoundThePlayer(Workbench& bench, Games& games)
{
    auto& focuses = bench.make<PerMap<FirstFocus>>();
    MapView& canvas = bench.canvas();
    bench.keep(games.changed.connect([&bench, &games, &focuses, &canvas] {
        OpenMap* open = bench.current();
        if (!open || focuses.of(*open).isSettled)
            return;
        GameState& game = games.of(*open);
        Placement stand = canvas.placementIn(*open);
        focuses.of(*open).isSettled = game.hasLearnt();
        if (const auto player = stand.rule == Placement::Rule::FirstView ? game.player() : std::nullopt) {
            stand.focus = player->body.center();
            canvas.setPlacementIn(*open, stand);
        }
    }));
    canvas.addInterceptor([&focuses, &canvas](QEvent& event) {
        if (event.type() == QEvent::MouseButtonPress)
            focuses.of(*canvas.openMap()).isSettled = true;
        return false;
    });
}

} // namespace sightline::ui
