#pragma once

#include "ui/shell/task_docks.h"

#include <QByteArray>

namespace sightline::ui {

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
    /// The rows of tabs that have been given room. Another tab or another language may need more.
    QStringList m_widenedFor;
    TaskDocks m_tasks;
};

} // namespace sightline::ui
