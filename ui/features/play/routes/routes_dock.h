#pragma once

#include "ui/features/play/games.h"

#include <QWidget>

class QLabel;
class QListView;
class QPushButton;

namespace sightline::ui {

class ActionTable;
class MapView;
class PlayMode;
class RouteFinder;
class RouteRows;

/// Lists the entities by whether a route leads to them, those without first; a click plays the route. Until a search
/// is asked for, it lists what the last game touched.
class RoutesDock : public QWidget {
public:
    RoutesDock(Workspace& workspace, MapView& canvas, ActionTable& actions, Games& games, PlayMode& mode,
               RouteFinder& finder);

private:
    void refresh();
    [[nodiscard]] QString summary() const;

    Workspace& m_workspace;
    Games& m_games;
    RouteFinder& m_finder;
    QLabel* m_summary;
    QLabel* m_assumed = nullptr;
    QPushButton* m_switch;
    QListView* m_list;
    RouteRows* m_rows;
};

} // namespace sightline::ui
