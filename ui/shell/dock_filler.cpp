#include "ui/shell/dock_filler.h"

#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QDockWidget>

namespace sightline::ui {

DockFiller::DockFiller(Workbench& bench)
{
    for (const Dock& dock : bench.docks()) {
        m_waiting.emplace_back(bench.dock(dock.id), dock.widget);
        m_waiting.back().first->installEventFilter(this);
    }
    // One at a time, so that the window answers in between.
    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, [this] {
        if (!m_waiting.empty()) {
            fill(m_waiting.front().first);
            m_next.start(1);
        }
    });
    m_next.start(300);
}

void DockFiller::applyStyleSheet(const QString& sheet)
{
    if (sheet == qApp->styleSheet())
        return;
    qApp->installEventFilter(this);
    qApp->setStyleSheet(sheet);
    qApp->removeEventFilter(this);
    // Each new widget has asked to be styled in the first idle moment. It will be when it is shown, in any case.
    QCoreApplication::removePostedEvents(nullptr, QEvent::PolishRequest);
}

void DockFiller::fillAll()
{
    while (!m_waiting.empty())
        fill(m_waiting.front().first);
}

bool DockFiller::eventFilter(QObject* watched, QEvent* event)
{
    if (auto* frame = event->type() == QEvent::Show ? qobject_cast<QDockWidget*>(watched) : nullptr)
        fill(frame);
    return event->type() == QEvent::StyleChange && isInWaitingWidget(watched);
}

void DockFiller::fill(QDockWidget* frame)
{
    const auto found = std::ranges::find(m_waiting, frame, [](const auto& each) { return each.first; });
    if (found == m_waiting.end())
        return;
    QWidget* widget = found->second;
    m_waiting.erase(found);
    frame->removeEventFilter(this);
    frame->setWidget(widget);
}

bool DockFiller::isInWaitingWidget(const QObject* object) const
{
    while (object->parent())
        object = object->parent();
    return std::ranges::any_of(m_waiting, [object](const auto& each) { return each.second == object; });
}

} // namespace sightline::ui
