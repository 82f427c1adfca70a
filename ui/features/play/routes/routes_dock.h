#pragma once

#include "ui/features/play/games.h"
#include "ui/workbench/workbench.h"

#include <QWidget>

class QLabel;
class QListView;
class QListWidget;
class QPushButton;

namespace sightline::ui {

class PlayMode;
class RouteFinder;
class RouteRows;

/// Shows a proof: its findings, and below them the goals, a click on which plays its route.
class RoutesDock : public QWidget {
public:
    RoutesDock(Workbench& bench, Games& games, PlayMode& mode, RouteFinder& finder);

private:
    void refresh();
    void listAlarms();
    void resizeEvent(QResizeEvent* event) override;
    void fitAlarms();
    [[nodiscard]] QString summary() const;
    /// Makes that map the current one, and then calls `then`.
    void inMap(const std::filesystem::path& file, const std::function<void()>& then);
    void chooseGoal(const QModelIndex& index);
    void chooseAlarm(int row);
    void openAlarmMenu(QPoint at);

    Workbench& m_bench;
    Games& m_games;
    PlayMode& m_mode;
    RouteFinder& m_finder;
    QLabel* m_summary;
    QLabel* m_assumed;
    QPushButton* m_ofMap;
    QPushButton* m_ofGame;
    QListWidget* m_alarms;
    QListView* m_list;
    RouteRows* m_rows;
};

} // namespace sightline::ui
