#include "ui/shell/dock_layout.h"

#include "ui/actions/workbench.h"
#include "ui/common/preferences.h"

#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QTimer>

namespace sightline::ui {
namespace {

Qt::DockWidgetArea areaOfPlace(DockPlace place)
{
    if (place == DockPlace::Bottom)
        return Qt::BottomDockWidgetArea;
    return place <= DockPlace::LeftBottom ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

/// Changes with the set of docks, so that a layout from another release is not applied to this one.
int layoutVersion(const Workbench& bench)
{
    QByteArray ids;
    for (const Dock& dock : bench.docks())
        ids += dock.id.toUtf8();
    return qChecksum(ids);
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, Workbench& bench)
    : m_window(window), m_bench(bench), m_state(preferences().value("docks").toByteArray())
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    // Once Qt has finished moving the docks.
    auto* settled = new QTimer(&window);
    settled->setSingleShot(true);
    settled->callOnTimeout(&bench.canvas(), [this] { updateTitleBars(); });
    for (const Dock& dock : bench.docks()) {
        QDockWidget* frame = bench.dock(dock.id);
        frame->hide();
        QLabel* title = plainLabel(dock.title);
        title->setProperty("role", "dockTitle");
        frame->setTitleBarWidget(title);
        const auto later = [settled] { settled->start(0); };
        QObject::connect(frame, &QDockWidget::dockLocationChanged, settled, later);
        QObject::connect(frame, &QDockWidget::topLevelChanged, settled, later);
        QObject::connect(frame, &QDockWidget::visibilityChanged, settled, later);
    }
    bench.keep(bench.workspace().tabsChanged.connect([this] { followTabs(); }));
}

void DockLayout::reset()
{
    std::vector<Dock> docks = m_bench.docks();
    std::ranges::stable_sort(docks, {}, [](const Dock& dock) { return std::pair(dock.place, dock.order); });
    for (const Dock& dock : docks) {
        m_bench.dock(dock.id)->setFloating(false);
        m_window.removeDockWidget(m_bench.dock(dock.id));
    }
    std::map<DockPlace, QDockWidget*> fronts;
    for (const Dock& dock : docks) {
        QDockWidget* frame = m_bench.dock(dock.id);
        if (const auto front = fronts.emplace(dock.place, frame); front.second)
            m_window.addDockWidget(areaOfPlace(dock.place), frame);
        else
            m_window.tabifyDockWidget(front.first->second, frame);
        frame->setVisible(dock.shown);
    }
    updateTitleBars();

    // The canvas keeps two thirds of the width, and the Game view is about as wide as 16 to 9.
    const int sides = std::clamp(m_window.width() / 3 - 10, 400, 600);
    const int left = sides * 45 / 100;
    const int height = m_window.height() - 90;
    const int game = (sides - left) * 9 / 16 + 64;
    const std::map<DockPlace, QSize> sizes{{DockPlace::LeftTop, {left, height * 2 / 5}},
                                           {DockPlace::LeftBottom, {left, height * 3 / 5}},
                                           {DockPlace::RightTop, {sides - left, game}},
                                           {DockPlace::RightBottom, {sides - left, height - game}},
                                           {DockPlace::Bottom, {m_window.width() - sides, 160}}};
    QList<QDockWidget*> frames;
    QList<int> widths;
    QList<int> heights;
    for (const auto& front : fronts) {
        front.second->raise();
        frames << front.second;
        widths << sizes.at(front.first).width();
        heights << sizes.at(front.first).height();
    }
    m_window.resizeDocks(frames, widths, Qt::Horizontal);
    m_window.resizeDocks(frames, heights, Qt::Vertical);
}

void DockLayout::remember() const
{
    preferences().setValue("docks", m_shown ? m_window.saveState(layoutVersion(m_bench)) : m_state);
}

void DockLayout::followTabs()
{
    const bool wanted = !m_bench.workspace().tabs().empty();
    if (std::exchange(m_shown, wanted) == wanted)
        return;
    if (!wanted) {
        m_state = m_window.saveState(layoutVersion(m_bench));
        for (const Dock& dock : m_bench.docks())
            m_bench.dock(dock.id)->hide();
    } else if (!m_window.restoreState(m_state, layoutVersion(m_bench))) {
        reset();
    }
}

void DockLayout::updateTitleBars()
{
    // A dock's tab is title enough, and it can be dragged by that.
    for (const Dock& dock : m_bench.docks()) {
        QDockWidget* frame = m_bench.dock(dock.id);
        const bool hasTab =
            !frame->isFloating() && !std::ranges::all_of(m_window.tabifiedDockWidgets(frame), &QWidget::isHidden);
        QWidget* title = frame->titleBarWidget();
        if (hasTab == (qobject_cast<QLabel*>(title) == nullptr))
            continue;
        QWidget* replacement = hasTab ? new QWidget : plainLabel(dock.title);
        replacement->setProperty("role", "dockTitle");
        frame->setTitleBarWidget(replacement);
        title->deleteLater();
    }
}

} // namespace sightline::ui
