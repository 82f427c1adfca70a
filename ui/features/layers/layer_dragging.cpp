#include "ui/features/layers/layer_dragging.h"

#include "core/layers/layer_tree.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QMouseEvent>
#include <QRubberBand>
#include <QTreeWidget>

namespace sightline::ui {
namespace {

/// The rows only ever follow the map, so the tree's own dragging, which moves them, is of no use.
class LayerDragging : public QObject {
public:
    LayerDragging(QTreeWidget& tree, Workspace& workspace)
        : QObject(&tree), m_tree(tree), m_workspace(workspace),
          m_mark(new QRubberBand(QRubberBand::Rectangle, tree.viewport()))
    {
        tree.viewport()->installEventFilter(this);
    }

private:
    struct Drop {
        LayerPlace place{};
        QRect mark{};
    };

    [[nodiscard]] std::optional<Drop> dropAt(QPoint point) const
    {
        const Map& map = m_workspace.current()->map();
        const int width = m_tree.viewport()->width();
        if (point.x() < 0 || point.x() > width || m_tree.topLevelItemCount() == 0)
            return std::nullopt;
        QTreeWidgetItem* row = m_tree.itemAt(point.x(), std::max(0, point.y()));
        if (!row) {
            row = m_tree.topLevelItem(m_tree.topLevelItemCount() - 1);
            while (m_tree.itemBelow(row))
                row = m_tree.itemBelow(row);
            return Drop{{}, {0, m_tree.visualItemRect(row).bottom(), width, 3}};
        }
        m_tree.scrollToItem(point.y() < 8 && m_tree.itemAbove(row) ? m_tree.itemAbove(row) : row);
        const QRect box = m_tree.visualItemRect(row);
        const double down = 1.0 * (point.y() - box.top()) / box.height();
        const LayerId id = layerOfRow(row);
        const auto* group = map.findLayer(id)->as<GroupLayer>();
        if (group && down > 0.25 && (down < 0.75 || (row->isExpanded() && row->childCount() > 0)))
            return Drop{{id, group->layers.size()}, box};
        LayerPlace place = placeOfLayer(map, id).value_or(LayerPlace{});
        place.index += down < 0.5 ? 1 : 0;
        return Drop{place, {box.left(), down < 0.5 ? box.top() - 1 : box.bottom(), width, 3}};
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
            return false;
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (type == QEvent::MouseButtonPress || !m_workspace.current()) {
            const bool onName = mouse->button() == Qt::LeftButton && m_tree.columnAt(mouse->pos().x()) == 0;
            m_layer = onName ? layerOfRow(m_tree.itemAt(mouse->pos())) : LayerId::None;
            m_start = mouse->pos();
            m_dragging = false;
            m_mark->hide();
            return false;
        }
        if (m_layer == LayerId::None)
            return false;
        m_dragging = m_dragging || (mouse->pos() - m_start).manhattanLength() >= QApplication::startDragDistance();
        const auto drop = m_dragging ? dropAt(mouse->pos()) : std::nullopt;
        m_mark->setGeometry(drop ? drop->mark : QRect());
        m_mark->setVisible(drop && type == QEvent::MouseMove);
        if (type == QEvent::MouseMove)
            return true;
        const LayerId layer = std::exchange(m_layer, LayerId::None);
        if (drop && drop->place.parent != layer) {
            m_workspace.current()->editor().edit(Tr::tr("Move Layer").toStdString(),
                                                 [&](Map& map) { return moveLayer(map, layer, drop->place); });
        }
        return false;
    }

    QTreeWidget& m_tree;
    Workspace& m_workspace;
    QRubberBand* m_mark;
    LayerId m_layer = LayerId::None;
    QPoint m_start;
    bool m_dragging = false;
};

} // namespace

LayerId layerOfRow(const QTreeWidgetItem* row)
{
    return row ? LayerId{row->data(0, Qt::UserRole).toInt()} : LayerId::None;
}

void dragLayersIn(QTreeWidget& tree, Workspace& workspace)
{
    new LayerDragging(tree, workspace);
}

} // namespace sightline::ui
