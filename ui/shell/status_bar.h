#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QToolButton;

namespace sightline::ui {

class Workbench;

/// The tool's hint or the latest notice; the position, cell and tile under the pointer; the problems; the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workbench& bench);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showHint();
    void showPointer();
    void showProblems();
    void showZoom();

    Workbench& m_bench;
    QLabel* m_hint;
    QLabel* m_pointer;
    QToolButton* m_problems;
    QToolButton* m_zoom;
    QString m_modeHint;
    QString m_notice;
    QTimer m_noticeShown;
};

} // namespace sightline::ui
