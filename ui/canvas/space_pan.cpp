#include "ui/canvas/space_pan.h"

#include "ui/canvas/map_view.h"

#include <QApplication>
#include <QKeyEvent>

namespace sightline::ui {
namespace {

class SpaceWatcher : public QObject {
public:
    explicit SpaceWatcher(MapView& view) : QObject(&view), m_view(view) {}

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
            return false;
        const QWidget* focus = QApplication::focusWidget();
        if (watched != focus || !m_view.underMouse() || focus->window() != m_view.window() ||
            qobject_cast<const MapView*>(focus) ||
            (focus->testAttribute(Qt::WA_InputMethodEnabled) && !focus->inherits("QAbstractItemView")))
            return false;
        m_view.setFocus();
        return QApplication::sendEvent(&m_view, event);
    }

private:
    MapView& m_view;
};

} // namespace

void takeSpaceFromDocks(MapView& view)
{
    qApp->installEventFilter(new SpaceWatcher(view));
}

} // namespace sightline::ui
