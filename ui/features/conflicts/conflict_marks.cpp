#include "ui/features/conflicts/conflict_marks.h"

#include "ui/features/conflicts/conflict_panel.h"
#include "ui/render/change_marks.h"

#include <QPainter>

namespace sightline::ui {
namespace {

/// Few maps or objects have this colour.
constexpr QColor conflictColor(255, 64, 220);

/// Beside the frame, since an object's name stands above it.
void paintNumber(QPainter& painter, const QRectF& frame, std::size_t number, bool isCurrent)
{
    constexpr double height = 20;
    const QString text = QString::number(number);
    const double width = std::max(height, painter.fontMetrics().horizontalAdvance(text) + 10.0);
    const QRectF badge(frame.left() - width - 4, frame.top(), width, height);
    painter.setPen(QPen(QColor(0, 0, 0, 170), 1.5));
    painter.setBrush(isCurrent ? QColor(Qt::white) : conflictColor);
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.setPen(Qt::black);
    painter.drawText(badge, Qt::AlignCenter, text);
}

} // namespace

void paintConflictMarks(const OverlayContext& context, const Settlement& settlement, std::optional<std::size_t> current)
{
    const ViewTransform& view = context.transform;
    for (const std::size_t index : listedConflicts(settlement)) {
        const Change& conflict = settlement.conflicts[index];
        if (!conflict.place || !(index == current || settlement.isOpen(conflict)))
            continue;
        paintChangeMarks(context.painter, view.matrix(), view.visible(), context.open.map().grid, {&conflict, 1},
                         conflictColor);
        paintNumber(context.painter, view.toScreen(*conflict.place), index + 1, index == current);
    }
}

} // namespace sightline::ui
