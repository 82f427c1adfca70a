#include "ui/canvas/captions.h"

#include <QPoint>
#include <QSize>

namespace sightline::ui {
namespace {

constexpr int captionPadding = 4;

} // namespace

QRect captionBox(const QPainter& painter, QPointF top, const QString& text, int mostWidth)
{
    const int width = std::min(mostWidth, painter.fontMetrics().horizontalAdvance(text) + 2 * captionPadding + 1);
    const QPoint corner =
        QPointF(std::clamp(top.x(), -1e6, 1e6) - width / 2.0, std::clamp(top.y(), -1e6, 1e6)).toPoint();
    return {corner, QSize(width, painter.fontMetrics().height() + 2)};
}

void paintCaption(QPainter& painter, const QRect& box, const QString& text, const QColor& plate)
{
    painter.fillRect(box, plate);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideLeft, box.width() - 2 * captionPadding));
}

} // namespace sightline::ui
