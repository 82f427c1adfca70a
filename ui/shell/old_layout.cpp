#include "ui/shell/old_layout.h"

#include "ui/shell/task_docks.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>

namespace sightline::ui {

void migrateOldLayout(QMainWindow& window, const Workbench& bench, TaskDocks& tasks)
{
    window.layout()->activate();
    // In the order in which they are to stand.
    for (const char* id : {"game", "palette", "tilesets", "properties", "play"}) {
        QDockWidget* frame = bench.dock(id);
        const bool isOnTheRight = frame->window() == &window && window.dockWidgetArea(frame) == Qt::RightDockWidgetArea;
        if (frame->isHidden())
            tasks.noteClosed(id);
        else if (isOnTheRight && frame->x() >= 0)
            tasks.noteWidth(frame->width());
        if (isOnTheRight) {
            window.removeDockWidget(frame);
            window.addDockWidget(Qt::RightDockWidgetArea, frame);
        }
    }
    // Layers is now too low to share its place with Routes.
    if (QDockWidget* routes = bench.dock("routes"); window.tabifiedDockWidgets(routes).contains(bench.dock("layers"))) {
        window.tabifyDockWidget(bench.dock("objects"), routes);
        routes->hide();
    }
}

} // namespace sightline::ui
