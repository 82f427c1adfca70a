#include "ui/features/view/minimap.h"

#include "core/geometry/projection.h"
#include "ui/canvas/map_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workspace/load_map.h"
#include "ui/workspace/workspace.h"

#include <QMouseEvent>
#include <QPainter>

namespace sightline::ui {

Minimap::Minimap(Workspace& workspace, MapView& canvas) : m_workspace(workspace), m_canvas(canvas)
{
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    m_redraw.setSingleShot(true);
    m_redraw.callOnTimeout([this] { redraw(); });
    keep(this, workspace.currentChanged.connect([this] { dropPicture(); }));
    keep(this, workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
        if (changes.touchesMap())
            m_redraw.start(200);
    }));
    keep(this, canvas.viewChanged.connect([this] { update(); }));
}

void Minimap::dropPicture()
{
    m_picture = {};
    m_redraw.stop();
    update();
}

void Minimap::redraw()
{
    // A dock behind another tab counts as visible, but has no region.
    if (visibleRegion().isEmpty() || !m_workspace.current()) {
        m_picture = {};
        return;
    }
    auto picture =
        overviewOf(*m_workspace.current(), (size() - QSize(8, 8)) * devicePixelRatioF(), std::chrono::milliseconds(12));
    if (!picture)
        return m_redraw.start(0);
    m_picture = std::move(*picture);
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_bounds = mapBounds(m_workspace.current()->map());
    const double zoom = std::min((width() - 8) / m_bounds.width, (height() - 8) / m_bounds.height);
    m_transform = {.origin = m_bounds.center() - toPoint(QRectF(rect()).center() / zoom), .zoom = zoom};
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    if (m_picture.isNull()) {
        if (m_workspace.current() && !mapBounds(m_workspace.current()->map()).isEmpty() && !m_redraw.isActive())
            m_redraw.start(0);
        return;
    }
    const QRectF whole = m_transform.toScreen(m_bounds);
    painter.fillRect(whole, theme().border);
    painter.drawImage(whole.topLeft().toPoint(), m_picture);

    // However small a part the canvas shows, its mark can be seen.
    QRectF part = m_transform.toScreen(m_canvas.viewTransform().visible());
    part |= QRectF(part.center() - QPointF(3, 3), QSizeF(6, 6));
    part &= QRectF(rect()).adjusted(2, 2, -2, -2);
    painter.setPen(QPen(QColor(0, 0, 0, 140), 3));
    painter.drawRect(part);
    painter.setPen(QPen(Qt::white, 1));
    painter.drawRect(part);
}

void Minimap::resizeEvent(QResizeEvent* /*event*/)
{
    dropPicture();
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton && !m_picture.isNull())
        m_canvas.lookAt(m_transform.toScene(event->position()), m_canvas.viewTransform().zoom);
}

void Minimap::wheelEvent(QWheelEvent* event)
{
    m_canvas.zoomBy(event->angleDelta().y() / 120);
}

} // namespace sightline::ui
