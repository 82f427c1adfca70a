#pragma once

#include "ui/workbench/workbench.h"

class QListView;
class QPushButton;

namespace sightline::ui {

class PlayMode;
class RouteFinder;
class RouteRows;

/// Lists the entities by whether a route leads to them, those without first; a click plays the route. Until a search
/// is asked for, it lists what the last game touched.
class RoutesDock : public QWidget {
public:
    RoutesDock(Workbench& bench, PlayMode& mode, RouteFinder& finder);

private:
    void refresh();
    [[nodiscard]] QString summary() const;

    Workbench& m_bench;
    RouteFinder& m_finder;
    QLabel* m_summary;
    QLabel* m_assumed = nullptr;
    QPushButton* m_switch;
    QListView* m_list;
    RouteRows* m_rows;
};

} // namespace sightline::ui
