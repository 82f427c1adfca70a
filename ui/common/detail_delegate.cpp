#include "ui/common/detail_delegate.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QPainter>

namespace sightline::ui {

void DetailDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // The base class would ask the model for everything a second time, and a row's picture is drawn when asked for.
    QStyleOptionViewItem filled = option;
    initStyleOption(&filled, index);
    const QStyle* style = option.widget ? option.widget->style() : QApplication::style();
    style->drawControl(QStyle::CE_ItemViewItem, &filled, painter, option.widget);
    const QRect room = style->subElementRect(QStyle::SE_ItemViewItemText, &filled, option.widget)
                           .adjusted(filled.fontMetrics.horizontalAdvance(filled.text) + 14, 0, -6, 0);
    // A stump of a few letters tells nothing.
    const QString detail = index.data(detailRole).toString();
    if (room.width() <
        std::min(option.fontMetrics.horizontalAdvance(detail), 8 * option.fontMetrics.averageCharWidth()))
        return;
    painter->save();
    painter->setFont(option.font);
    painter->setPen(theme().muted);
    painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(detail, Qt::ElideRight, room.width()));
    painter->restore();
}

QWidget* DetailDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const
{
    QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
    if (auto* line = qobject_cast<QLineEdit*>(editor))
        line->setMaxLength(std::numeric_limits<int>::max());
    return editor;
}

} // namespace sightline::ui
