#include "core/draw/first_view.h"
#include "core/geometry/projection.h"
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
    // The canvas is about to get another width, which must not change the first view under the user's hands.
    bench.keep(bench.taskChanged.connect([&bench, &focuses, &canvas] {
        OpenMap* open = bench.current();
        if (!open || !focuses.of(*open).isSettled || canvas.placementIn(*open).rule != Placement::Rule::FirstView)
            return;
        Placement stand = canvas.placementIn(*open);
        const Rect bounds = mapBounds(open->map());
        const bool isWhole = stand.zoom == wholeView(bounds, canvas.viewTransform().size).zoom;
        stand.rule = isWhole ? Placement::Rule::WholeMap : Placement::Rule::None;
        canvas.setPlacementIn(*open, stand);
    }));
    canvas.addInterceptor([&focuses, &canvas](QEvent& event) {
        if (event.type() == QEvent::MouseButtonPress)
            focuses.of(*canvas.openMap()).isSettled = true;
        return false;
    });
}

} // namespace sightline::ui
