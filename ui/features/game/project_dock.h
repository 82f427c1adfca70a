#pragma once

#include "ui/features/game/project_list.h"

#include <QKeyEvent>
#include <QPoint>
#include <QTreeWidgetItem>
#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;
namespace sightline::ui {

class Workbench;

/// The game's files, with a filter above them, and below them what the user is asked about the game.
class ProjectDock : public QWidget {
public:
    explicit ProjectDock(Workbench& bench);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void open(QTreeWidgetItem* item);
    void openMenu(QPoint at);
    void showQuestion();

    Workbench& m_bench;
    ProjectList* m_list;
    QLabel* m_empty;
    QWidget* m_questionBox;
    QLabel* m_question;
    QPushButton* m_answer;
    std::function<void()> m_agree;
};

} // namespace sightline::ui
