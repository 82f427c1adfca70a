#pragma once

#include "ui/workbench/workbench.h"

#include <QJsonObject>
#include <QTimer>

namespace sightline::ui {

/// Shows the docks that the present task needs, and gives each dock the height that it needs. What the user shows,
/// hides or resizes holds for that task from then on.
class TaskDocks : public QObject {
public:
    TaskDocks(QMainWindow& window, Workbench& bench);

    /// It leaves the docks alone while they are away.
    void setActive(bool active);
    /// Keeps the dock closed in every task.
    void noteClosed(const QString& dock);
    /// Keeps the right side at least that wide in every task.
    void noteWidth(int width);
    void forgetChoices() { m_choices = {}; }
    void remember() const;
    [[nodiscard]] static bool wasEverRemembered();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showDocks();
    void sizeDocks();
    void noteResized();
    /// Those that show at that side of the window; of tabs, the one in front.
    [[nodiscard]] std::vector<const Dock*> column(Qt::DockWidgetArea side) const;
    /// Where `m_choices` has that `aspect` of the dock.
    [[nodiscard]] QString keyOf(const Dock& dock, const char* aspect) const;

    QMainWindow& m_window;
    Workbench& m_bench;
    bool m_isActive = false;
    bool m_hasRoom = false; ///< The window is tall enough for the docks that a task can do without.
    QJsonObject m_choices;
    std::map<QString, QSize> m_sizesAtPress; ///< While the user drags a line between docks.
    QTimer m_soon;
};

} // namespace sightline::ui
