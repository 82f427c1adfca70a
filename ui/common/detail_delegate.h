#pragma once

#include <QStyledItemDelegate>

namespace sightline::ui {

/// Paints a row as usual, and its `detailRole` muted at the right, in the room that the text leaves. Its editor
/// takes a text of any length.
class DetailDelegate : public QStyledItemDelegate {
public:
    static constexpr int detailRole = Qt::UserRole + 100;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace sightline::ui
