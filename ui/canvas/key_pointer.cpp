#include "ui/canvas/key_pointer.h"

#include "core/geometry/projection.h"

#include <QMouseEvent>
#include <QPainter>

namespace sightline::ui {
namespace {

CellPos wayOfKey(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

void paintCrosshair(QPainter& painter, QPointF at)
{
    QList<QLineF> arms;
    for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        arms.emplaceBack(at + way * 4, at + way * 13);
    painter.setPen(QPen(Qt::black, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(arms);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(arms);
}

} // namespace

KeyPointer::KeyPointer(MapView& view) : m_view(view), m_following(view.mapChanging.connect([this] { setOn(false); }))
{
    view.addInterceptor([this](QEvent& event) { return isOn() && intercept(event); });
    view.addOverlay(depth::tool + 2, [this](const OverlayContext& context) {
        if (m_at)
            paintCrosshair(context.painter, context.transform.toScreen(*m_at));
    });
}

void KeyPointer::setOn(bool on)
{
    if (on == isOn())
        return;
    if (on) {
        const Projection projection(m_view.openMap()->map().grid);
        const Point start = m_view.openMap()->pointer().value_or(m_view.viewTransform().visible().center());
        m_at = projection.cellCenter(projection.cellAt(start));
        m_view.setFocus();
        send(QEvent::MouseMove, {});
    } else {
        if (std::exchange(m_pressed, false))
            send(QEvent::MouseButtonRelease, {});
        m_at.reset();
        if (QEvent leave(QEvent::Leave); !m_view.viewport()->underMouse())
            QCoreApplication::sendEvent(m_view.viewport(), &leave);
        m_view.updateOverlays();
    }
    switched.notify();
}

bool KeyPointer::intercept(QEvent& event)
{
    const QEvent::Type type = event.type();
    if (type == QEvent::FocusOut) // The view takes the drag back.
        m_pressed = false;
    if (type == QEvent::MouseButtonPress && event.spontaneous())
        setOn(false);
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return (type == QEvent::MouseMove && event.spontaneous()) || type == QEvent::Leave;
    const auto& key = static_cast<QKeyEvent&>(event);
    if (key.key() != Qt::Key_Space && wayOfKey(key.key()) == CellPos{})
        return false;
    event.accept();
    if (type != QEvent::ShortcutOverride)
        take(key);
    return true;
}

void KeyPointer::take(const QKeyEvent& event)
{
    const bool down = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat() && std::exchange(m_pressed, down) != down)
            send(down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, event.modifiers());
    } else if (down) {
        step(wayOfKey(event.key()), event.modifiers() & Qt::AltModifier);
        send(QEvent::MouseMove, event.modifiers() & ~Qt::AltModifier);
    }
}

void KeyPointer::step(CellPos way, bool byPixel)
{
    const Projection projection(m_view.openMap()->map().grid);
    const CellPos cell = projection.cellAt(*m_at);
    m_at = *m_at + (byPixel ? Point{1.0 * way.x, 1.0 * way.y}
                            : projection.cellCenter(cell + way) - projection.cellCenter(cell));
    const QRectF inner = m_view.viewport()->rect().adjusted(32, 32, -32, -32);
    const QPointF at = m_view.viewTransform().toScreen(*m_at);
    m_view.panBy(at - QPointF(std::max(inner.left(), std::min(at.x(), inner.right())),
                              std::max(inner.top(), std::min(at.y(), inner.bottom()))));
}

void KeyPointer::send(QEvent::Type type, Qt::KeyboardModifiers modifiers)
{
    const QPointF at = m_view.viewTransform().toScreen(*m_at);
    QMouseEvent event(type, at, m_view.viewport()->mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_pressed ? Qt::LeftButton : Qt::NoButton, modifiers);
    QCoreApplication::sendEvent(m_view.viewport(), &event);
    m_view.updateOverlays();
}

} // namespace sightline::ui
