#pragma once

#include <QColor>
#include <QPainter>
#include <QPointF>
#include <QRect>
#include <QString>

namespace sightline::ui {

/// Where `paintCaption` would put a text whose box has the middle of its upper edge at `top`.
[[nodiscard]] QRect captionBox(const QPainter& painter, QPointF top, const QString& text, int mostWidth = 240);

/// White text on a small plate, which shows on any map.
void paintCaption(QPainter& painter, const QRect& box, const QString& text,
                  const QColor& plate = QColor(16, 18, 24, 200));

} // namespace sightline::ui
