#pragma once

#include "ui/workbench/workbench.h"

namespace sightline::ui {

class Games;
class PlayMode;

/// Shows what the game's camera shows, with the tools working inside it.
class GameDock : public QWidget {
public:
    GameDock(Workbench& bench, Games& games, PlayMode& mode);

private:
    void showSize();
    /// Lets the dock float, at one screen pixel for each of the game's.
    void showActualSize();

    Workbench& m_bench;
    Games& m_games;
    MapView* m_view;
    QToolButton* m_actualSize;
};

} // namespace sightline::ui
