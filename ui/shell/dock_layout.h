#pragma once

#include <QByteArray>

class QMainWindow;

namespace sightline::ui {

class Workbench;

/// Puts the docks in their places, takes them away while the start page shows, and remembers how the user left them.
class DockLayout {
public:
    DockLayout(QMainWindow& window, Workbench& bench);

    void remember() const;

private:
    /// The default places and sizes.
    void reset();
    /// Gives the keyboard to the next dock that is not closed, or the one before; past the last comes the canvas.
    void focusNeighbour(int step);
    void followTabs();
    void widenForTabs();
    void updateTitleBars();

    QMainWindow& m_window;
    Workbench& m_bench;
    bool m_shown = false;
    bool m_placed = false;
    QByteArray m_state; ///< While the docks are away; empty for the default.
    QString m_titles;   ///< Those that `m_state` was laid out for; another language may need more room.
};

} // namespace sightline::ui
