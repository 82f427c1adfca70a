#include "ui/features/play/play_overlays.h"

#include <QPainter>

namespace sightline::ui {
namespace {

QRectF plateBox(const QPainter& painter, QPointF corner, const QString& text)
{
    const QFontMetrics metrics = painter.fontMetrics();
    return QRectF(0, -metrics.height() - 2, metrics.horizontalAdvance(text) + 12, metrics.height() + 2)
        .translated(corner);
}

} // namespace

void paintPlateIfFree(const OverlayContext& context, std::initializer_list<QPointF> corners, const QString& text,
                      const QColor& plate)
{
    for (const QPointF corner : corners) {
        if (context.room.claim(toRect(plateBox(context.painter, corner, text)))) {
            paintPlate(context.painter, corner, text, plate, 0x20202a);
            return;
        }
    }
}

QRectF paintPlate(QPainter& painter, QPointF corner, const QString& text, const QColor& plate, const QColor& ink)
{
    const QRectF box = plateBox(painter, corner, text);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.restore();
    return box;
}

void paintEdgedLine(QPainter& painter, const QPolygonF& line, const QColor& color, Qt::PenStyle style)
{
    // Segment by segment, and only those in view: Qt strokes a long line that crosses itself very slowly.
    const QRectF view = QRectF(painter.viewport()).adjusted(-4, -4, 4, 4);
    QList<QLineF> segments;
    for (qsizetype index = 1; index < line.size(); ++index) {
        if (QRectF(line[index - 1], line[index]).normalized().adjusted(-1, -1, 1, 1).intersects(view))
            segments << QLineF(line[index - 1], line[index]);
    }
    painter.setPen(QPen(QColor(30, 24, 40), 3.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(segments);
    painter.setPen(QPen(color, 2, style, Qt::RoundCap));
    painter.drawLines(segments);
}

} // namespace sightline::ui
