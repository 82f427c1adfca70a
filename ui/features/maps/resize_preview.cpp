#include "ui/features/maps/resize_preview.h"

#include "core/tiles/cell_outline.h"
#include "ui/common/theme.h"
#include "ui/workspace/load_map.h"

#include <QPainter>
#include <QPainterPath>

namespace sightline::ui {

ResizePreview::ResizePreview(OpenMap& open)
    : m_projection(open.map().grid), m_cells(mapCells(open.map())), m_kept(m_cells)
{
    setAccessibleName(Tr::tr("The map and its new edge"));
    setMinimumSize(320, 240);
    m_picture = overviewOf(open, minimumSize() * devicePixelRatioF()).value_or(QImage());
}

void ResizePreview::setKept(const CellRect& kept)
{
    m_kept = kept;
    update();
}

void ResizePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop);
    const Rect all = m_projection.boundsOf(m_cells.united(m_kept));
    const double scale = std::min((width() - 16) / all.width, (height() - 16) / all.height);
    const QTransform toScreen = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                    .scale(scale, scale)
                                    .translate(-all.center().x, -all.center().y);
    const auto outlineOf = [&](const CellRect& cells) {
        QPolygonF outline;
        for (const Point corner : cornersOfCells(m_projection, cells))
            outline << toScreen.map(toQt(corner));
        return outline;
    };
    const QPolygonF kept = outlineOf(m_kept);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().border);
    painter.drawPolygon(kept);
    painter.drawImage(toScreen.mapRect(toQt(m_projection.boundsOf(m_cells))), m_picture);

    QColor lost = theme().error;
    lost.setAlpha(130);
    QPainterPath before;
    QPainterPath after;
    before.addPolygon(outlineOf(m_cells));
    after.addPolygon(kept);
    painter.fillPath(before - after, lost);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().accent, 2));
    painter.drawPolygon(kept);
}

} // namespace sightline::ui
