#include "ui/shell/task_docks.h"

#include "ui/common/preferences.h"

#include <QDockWidget>
#include <QJsonDocument>
#include <QLayout>
#include <QMainWindow>
#include <QStatusBar>

namespace sightline::ui {
namespace {

constexpr const char* choicesKey = "taskDocks";
/// As the preferences spell them, in the order of `Task`.
constexpr std::array taskNames{"placing", "placingTiles", "painting", "playing"};
constexpr int roomyWindowHeight = 850;

QString choiceKey(const char* task, const QString& subject, const char* aspect)
{
    return QString("%1.%2.%3").arg(task, subject, aspect);
}

QString widthKey(Task task)
{
    return choiceKey(taskNames.at(static_cast<std::size_t>(task)), "right", "width");
}

int usualWidth(Task task, int windowWidth)
{
    const bool showsSheet = task == Task::Painting || task == Task::PlacingTiles;
    return showsSheet ? std::clamp(windowWidth * 31 / 100, 280, 720) : std::clamp(windowWidth * 21 / 100, 260, 380);
}

} // namespace

TaskDocks::TaskDocks(QMainWindow& window, Workbench& bench)
    : m_window(window), m_bench(bench),
      m_choices(QJsonDocument::fromJson(preferences().value(choicesKey).toString().toUtf8()).object())
{
    window.installEventFilter(this);
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this,
                         [this] { m_hasRoom == (m_window.height() >= roomyWindowHeight) ? sizeDocks() : showDocks(); });
    keep(this, bench.taskChanged.connect([this] { showDocks(); }));
    keep(this, bench.dockNeedsChanged.connect([this] { m_soon.start(0); }));
    keep(this, bench.dockSwitched.connect([this](const Dock& dock, bool shown) {
        if (!dock.tasks.empty())
            m_choices[keyOf(dock, "shown")] = shown;
        m_soon.start(0);
    }));
}

void TaskDocks::setActive(bool active)
{
    m_isActive = active;
    showDocks();
    // The bars round the docks may be about to come too.
    m_soon.start(0);
}

void TaskDocks::noteClosed(const QString& dock)
{
    for (const char* task : taskNames)
        m_choices[choiceKey(task, dock, "shown")] = false;
}

void TaskDocks::noteWidth(int width)
{
    for (const Task task : {Task::Placing, Task::PlacingTiles, Task::Painting, Task::Playing}) {
        if (width > usualWidth(task, m_window.width()))
            m_choices[widthKey(task)] = width;
    }
}

void TaskDocks::remember() const
{
    preferences().setValue(choicesKey, QString::fromUtf8(QJsonDocument(m_choices).toJson(QJsonDocument::Compact)));
}

bool TaskDocks::wasEverRemembered()
{
    return preferences().contains(choicesKey);
}

bool TaskDocks::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The lines between the docks are all that the window itself takes the pointer for.
    if (event->type() == QEvent::MouseButtonPress) {
        for (const Dock& dock : m_bench.docks())
            m_sizesAtPress[dock.id] = m_bench.dock(dock.id)->size();
    } else if (event->type() == QEvent::MouseButtonRelease) {
        QTimer::singleShot(0, this, &TaskDocks::noteResized);
    } else if (event->type() == QEvent::Resize) {
        m_soon.start(0);
    }
    return false;
}

void TaskDocks::showDocks()
{
    if (!m_isActive)
        return;
    m_hasRoom = m_window.height() >= roomyWindowHeight;
    const Task task = m_bench.task();
    std::vector<QDockWidget*> coming;
    for (const Dock& dock : m_bench.docks()) {
        QDockWidget* frame = m_bench.dock(dock.id);
        // One that floats takes no room from the others.
        if (dock.tasks.empty() || frame->window() != &m_window)
            continue;
        const bool usually =
            dock.shown && (std::ranges::count(dock.tasks, task) > 0 || (m_hasRoom && dock.taskIfRoom == task));
        if (m_choices.value(keyOf(dock, "shown")).toBool(usually)) {
            coming.push_back(frame);
        } else {
            if (frame->isAncestorOf(m_window.focusWidget()))
                m_bench.canvas().setFocus();
            frame->hide();
        }
    }
    // Only now, or the window would grow to hold the docks of both tasks.
    for (QDockWidget* frame : coming) {
        if (frame->isHidden()) {
            frame->show();
            frame->raise();
        }
    }
    sizeDocks();
}

void TaskDocks::sizeDocks()
{
    if (!m_isActive)
        return;
    m_window.layout()->activate();
    const int width = m_choices.value(widthKey(m_bench.task())).toInt(usualWidth(m_bench.task(), m_window.width()));
    const int title = m_window.fontMetrics().height() + 13;
    for (const Qt::DockWidgetArea side : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}) {
        const std::vector<const Dock*> docks = column(side);
        const int all = m_window.statusBar()->y() - m_window.centralWidget()->y();
        QList<QDockWidget*> frames;
        QList<int> heights;
        for (const Dock* dock : docks) {
            frames << m_bench.dock(dock->id);
            const int needed = dock->neededHeight ? std::min(title + dock->neededHeight(width), all * 42 / 100) : 0;
            heights << m_choices.value(keyOf(*dock, "height")).toInt(needed);
        }
        if (side == Qt::RightDockWidgetArea && !frames.empty())
            m_window.resizeDocks({frames.front()}, {width}, Qt::Horizontal);
        // Those without a need of their own share the rest.
        const auto sharing = static_cast<int>(heights.count(0));
        if (sharing == heights.size())
            continue;
        const int rest = std::max(all / 4, all - std::reduce(heights.begin(), heights.end()) -
                                               4 * static_cast<int>(frames.size() - 1));
        std::ranges::replace(heights, 0, rest / std::max(1, sharing));
        m_window.resizeDocks(frames, heights, Qt::Vertical);
    }
    m_window.layout()->activate();
}

void TaskDocks::noteResized()
{
    const auto before = std::exchange(m_sizesAtPress, {});
    if (before.empty())
        return;
    for (const Qt::DockWidgetArea side : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}) {
        for (const Dock* dock : column(side)) {
            const QDockWidget* frame = m_bench.dock(dock->id);
            const bool hasTab =
                !std::ranges::all_of(m_window.tabifiedDockWidgets(m_bench.dock(dock->id)), &QWidget::isHidden);
            if (frame->height() != before.at(dock->id).height())
                m_choices[keyOf(*dock, "height")] =
                    frame->height() + (hasTab ? m_window.fontMetrics().height() + 12 : 0);
            if (side == Qt::RightDockWidgetArea && frame->width() != before.at(dock->id).width())
                m_choices[widthKey(m_bench.task())] = frame->width();
        }
    }
}

std::vector<const Dock*> TaskDocks::column(Qt::DockWidgetArea side) const
{
    std::vector<const Dock*> docks;
    for (const Dock& dock : m_bench.docks()) {
        QDockWidget* frame = m_bench.dock(dock.id);
        // Qt keeps a dock that is a tab behind another far outside the window.
        if (!frame->isHidden() && frame->window() == &m_window && m_window.dockWidgetArea(frame) == side &&
            frame->x() >= 0)
            docks.push_back(&dock);
    }
    return docks;
}

QString TaskDocks::keyOf(const Dock& dock, const char* aspect) const
{
    return choiceKey(dock.tasks.empty() ? "any" : taskNames.at(static_cast<std::size_t>(m_bench.task())), dock.id,
                     aspect);
}

} // namespace sightline::ui
