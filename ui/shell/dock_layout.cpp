#include "ui/shell/dock_layout.h"

#include "ui/common/preferences.h"
#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QTabBar>
#include <QTimer>

namespace sightline::ui {
namespace {

Qt::DockWidgetArea areaOfPlace(DockPlace place)
{
    if (place == DockPlace::Bottom)
        return Qt::BottomDockWidgetArea;
    return place <= DockPlace::LeftBottom ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

std::vector<Dock> docksByPlace(const Workbench& bench)
{
    std::vector<Dock> docks = bench.docks();
    std::ranges::stable_sort(docks, {}, [](const Dock& dock) { return std::pair(dock.place, dock.order); });
    return docks;
}

/// What the tabs on one side of the window need for their whole titles.
int widthOfTabs(const std::vector<Dock>& docks, Qt::DockWidgetArea area)
{
    std::map<DockPlace, QTabBar> bars;
    int widest = 0;
    for (const Dock& dock : docks) {
        if (dock.shown && areaOfPlace(dock.place) == area) {
            bars[dock.place].addTab(dock.title);
            widest = std::max(widest, bars[dock.place].sizeHint().width());
        }
    }
    return widest;
}

QString tabTitles(const Workbench& bench)
{
    QStringList titles;
    for (const Dock& dock : bench.docks())
        titles << dock.title;
    return titles.join(' ');
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, Workbench& bench)
    : m_window(window), m_bench(bench), m_state(preferences().value("docks").toByteArray()),
      m_titles(preferences().value("dockTitles").toString())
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

    const auto addRow = [&bench](Action row) {
        row.menu = Menu::View;
        row.submenu = Tr::tr("Do&cks");
        row.group = 81;
        bench.actions().add(std::move(row));
    };
    addRow(
        {.id = "view.nextDock", .text = Tr::tr("Go to &Next Dock"), .shortcut = "Ctrl+F6", .run = [this](Workbench&) {
             focusNeighbour(1);
         }});
    addRow({.id = "view.previousDock",
            .text = Tr::tr("Go to Pre&vious Dock"),
            .shortcut = "Ctrl+Shift+F6",
            .run = [this](Workbench&) { focusNeighbour(-1); }});
    addRow({.id = "view.resetDocks", .text = Tr::tr("&Reset the Layout"), .run = [this](Workbench&) { reset(); }});
}

void DockLayout::reset()
{
    const std::vector<Dock> docks = docksByPlace(m_bench);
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

    // The canvas keeps about two thirds of the width, and the Game view is about as wide as 16 to 9.
    const int sides = std::clamp(m_window.width() / 3 - 10, 400, 600);
    const int left = std::max(sides * 45 / 100, widthOfTabs(docks, Qt::LeftDockWidgetArea));
    const int right = std::max(sides * 55 / 100, widthOfTabs(docks, Qt::RightDockWidgetArea));
    const int height = m_window.height() - 90;
    const int game = right * 9 / 16 + 64;
    const std::map<DockPlace, QSize> sizes{{DockPlace::LeftTop, {left, height * 2 / 5}},
                                           {DockPlace::LeftBottom, {left, height * 3 / 5}},
                                           {DockPlace::RightTop, {right, game}},
                                           {DockPlace::RightBottom, {right, height - game}},
                                           {DockPlace::Bottom, {m_window.width() - left - right, 160}}};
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
    preferences().setValue("docks", m_shown ? m_window.saveState() : m_state);
    preferences().setValue("dockTitles", m_titles);
}

void DockLayout::followTabs()
{
    const Workspace& workspace = m_bench.workspace();
    // The docks are all about maps, so a tileset's tab has none.
    const bool wanted = !workspace.tabs().empty() && workspace.current() == workspace.currentFile();
    if (std::exchange(m_shown, wanted) == wanted)
        return;
    if (!wanted) {
        m_state = m_window.saveState();
        for (const Dock& dock : m_bench.docks())
            m_bench.dock(dock.id)->hide();
        return;
    }
    // A dock that the stored layout does not know, since it came with a later release, keeps its default place.
    if (!std::exchange(m_placed, true))
        reset();
    m_window.restoreState(m_state);
    if (const QString titles = tabTitles(m_bench); std::exchange(m_titles, titles) != titles)
        QTimer::singleShot(0, &m_bench.canvas(), [this] { widenForTabs(); });
}

void DockLayout::widenForTabs()
{
    for (const Dock& dock : m_bench.docks()) {
        QDockWidget* frame = m_bench.dock(dock.id);
        const int needed = widthOfTabs(m_bench.docks(), m_window.dockWidgetArea(frame));
        if (!frame->isFloating() && !frame->visibleRegion().isEmpty() && frame->width() < needed)
            m_window.resizeDocks({frame}, {needed}, Qt::Horizontal);
    }
}

void DockLayout::focusNeighbour(int step)
{
    std::vector<Dock> docks = docksByPlace(m_bench);
    std::erase_if(docks, [this](const Dock& dock) { return m_bench.dock(dock.id)->isHidden(); });
    const auto focused = std::ranges::find_if(
        docks, [this](const Dock& dock) { return m_bench.dock(dock.id)->isAncestorOf(QApplication::focusWidget()); });
    const auto stops = std::ssize(docks) + 1;
    const auto next = static_cast<std::size_t>((focused - docks.begin() + step + stops) % stops);
    if (next < docks.size())
        return m_bench.focusDock(docks[next].id);
    m_bench.canvas().activateWindow();
    m_bench.canvas().setFocus();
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
