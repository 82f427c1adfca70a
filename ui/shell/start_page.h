#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QListWidget;

namespace sightline::ui {

class Workbench;

/// What the window shows while no map is open: ways to get one.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listRecentFiles();
    void listSamples();

    Workbench& m_bench;
    QListWidget* m_recent;
    QLabel* m_noRecent;
    QBoxLayout* m_samples;
};

} // namespace sightline::ui
