#pragma once

#include "ui/workspace/open_map.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sightline::ui {

class Workbench;

/// The map's problems from every source, errors first and none twice.
[[nodiscard]] std::vector<const ListedProblem*> problemsToShow(const OpenMap& open);

/// A click on a row goes to the place; a click on its fix, or Enter, applies that.
class ProblemsDock : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsDock(Workbench& bench);

    /// In the list's viewport; empty if the row has no fix.
    [[nodiscard]] QRect fixRect(int row) const;

private:
    void refill();
    void goTo(int row);
    void applyFix(int row);
    void openMenu(QPoint at);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workbench& m_bench;
    QListWidget* m_list;
    QLabel* m_note;
    std::vector<ListedProblem> m_rows;
};

} // namespace sightline::ui
