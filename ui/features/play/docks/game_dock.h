#pragma once

#include "ui/workbench/workbench.h"

class QComboBox;

namespace sightline::ui {

class PlayMode;

/// Shows what the game's camera shows, with the tools working inside it.
class GameDock : public QWidget {
public:
    GameDock(Workbench& bench, PlayMode& mode);

private:
    void aim();
    void showSize();
    /// Lets the dock float, at one screen pixel for each of the game's.
    void showActualSize();

    Workbench& m_bench;
    MapView* m_view;
    QComboBox* m_sizes;
    QToolButton* m_actualSize;
    /// A button is down in the view. If the camera followed a player that is dragged there, it would run away.
    bool m_held = false;
};

} // namespace sightline::ui
