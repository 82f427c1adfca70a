#pragma once

#include "ui/workbench/workbench.h"

class QComboBox;

namespace sightline::ui {

class Games;
class PlayMode;

/// The sizes of the game's view that the dock and the Play menu offer.
struct ViewPreset {
    PixelSize size{};
    QString text{};
};
[[nodiscard]] std::vector<ViewPreset> viewPresets();
void setViewSize(Document& document, PixelSize size);

/// Shows what the game's camera shows, with the tools working inside it.
class GameDock : public QWidget {
public:
    GameDock(Workbench& bench, Games& games, PlayMode& mode);

private:
    void aim();
    void showSize();
    /// Lets the dock float, at one screen pixel for each of the game's.
    void showActualSize();

    Workbench& m_bench;
    Games& m_games;
    MapView* m_view;
    QComboBox* m_sizes;
    QToolButton* m_actualSize;
    /// A button is down in the view. If the camera followed a player that is dragged there, it would run away.
    bool m_held = false;
};

} // namespace sightline::ui
