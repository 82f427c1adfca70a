#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QStackedWidget;
class QTabBar;

namespace sightline::ui {

class Workbench;
struct Tab;

/// The middle of the window: the tabs, and below them the canvas, a map's progress or error, or the start page.
class MapArea : public QWidget {
    Q_OBJECT

public:
    explicit MapArea(Workbench& bench);

private:
    enum Page { Start, Canvas, Loading, Failed };

    [[nodiscard]] QWidget* makeCanvasPage();
    [[nodiscard]] QWidget* makeLoadingPage();
    [[nodiscard]] QWidget* makeFailedPage();
    /// The index of the first tab in the bar that is not the workspace's, or else the number of tabs in the bar.
    [[nodiscard]] int firstChangedTab() const;
    void showTabs();
    void showPage();
    void closeTab(int index);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workbench& m_bench;
    QTabBar* m_tabs;
    std::vector<const Tab*> m_shown; ///< The tabs that the bar shows. Some may be gone, so they are only compared.
    QStackedWidget* m_pages;
    QLabel* m_loadingName;
    QProgressBar* m_progress;
    QLabel* m_failedName;
    QLabel* m_failedPlace;
    QLabel* m_failedCause;
    QWidget* m_mergeAgain = nullptr;
};

} // namespace sightline::ui
