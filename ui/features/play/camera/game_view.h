#pragma once

#include "ui/features/play/games.h"
#include "ui/workbench/workbench.h"

#include <QShowEvent>
#include <QWidget>

#include <optional>

namespace sightline::ui {

class PlayMode;

/// Shows the current map as the game's camera does: at the player's start, or in the game that is under way.
class GameView : public MapView {
public:
    GameView(Workbench& bench, Games& games, PlayMode& mode);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void aim();

    Games& m_games;
    /// A button is down in the view. If the camera followed a player that is dragged there, it would run away.
    bool m_held = false;
};

/// A list of the map's entrances. Choosing one shows its first screen.
[[nodiscard]] QWidget* makeEntranceList(Workbench& bench, Games& games);
/// Puts the player into that entrance, or with nothing where it belongs, and brings it into the canvas's view.
void showEntrance(Workbench& bench, Games& games, std::optional<std::size_t> index);

} // namespace sightline::ui
