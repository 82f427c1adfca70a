#pragma once

#include "core/base/signal.h"
#include "core/model/tileset.h"

#include <QAbstractScrollArea>

namespace sightline::ui {

class MapRenderer;

/// One tileset's tiles to pick from: a sheet in its own rows and columns, a collection wrapped to the view's width.
/// Only the tiles in view cost anything.
class TileSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TileSheet(QWidget* parent = nullptr);

    /// The renderer must last until the next call; null shows nothing.
    void setTileset(const Shared<Tileset>& tileset, MapRenderer* renderer);
    /// Ascending. The first is scrolled into view, unless the user has just picked them.
    void setSelected(std::vector<int> ids);
    [[nodiscard]] const std::vector<int>& selected() const { return m_selected; }
    /// In the viewport; empty if the tileset has no such tile.
    [[nodiscard]] QRect tileRect(int id) const;
    void zoomBy(int steps);

    /// The user picked tiles in a box of that many columns: their ids row by row, and -1 where none is picked.
    Signal<const std::vector<int>&, int> picked;

    /// A place on a tile that a held button is over.
    struct Touch {
        int id = 0;
        QPointF at{}; ///< From 0 to 1 across the tile.
        Qt::MouseButtons buttons{};
        Qt::KeyboardModifiers modifiers{};
    };
    /// While it is set, dragging gives it each place on the way instead of picking.
    std::function<void(const Touch&)> touch;
    /// True when a button goes down for `touch`, and false when it comes up.
    Signal<bool> touching;
    /// Paints over each tile in view.
    std::function<void(QPainter&, int id, const QRect& box)> decorate;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void arrange();
    [[nodiscard]] int count() const;
    [[nodiscard]] int idAt(int index) const;
    /// These two give -1 for no tile.
    [[nodiscard]] int indexOf(int id) const;
    [[nodiscard]] int indexAt(QPoint point) const;
    [[nodiscard]] QRect boxAt(int index) const;
    void scrollTo(int index);
    /// From the anchor to that index.
    void pickTo(int index);
    void touchAt(QPoint point, const QMouseEvent& event);
    void paintSelection(QPainter& painter, const std::vector<int>& shown) const;
    void paintTile(QPainter& painter, int index, const QImage& sheet);

    Shared<Tileset> m_tileset;
    MapRenderer* m_renderer = nullptr;
    std::vector<int> m_selected;
    std::vector<int> m_kept; ///< What was picked before a drag with Ctrl, which adds to that or takes from it.
    int m_anchor = -1;       ///< The index at which picking began; the next is where it has got to.
    int m_reached = -1;
    bool m_picking = false;
    int m_zoomSteps = 0;
    int m_columns = 1;
    QSize m_pitch{1, 1}; ///< Of one tile and the line beside it.
    QPoint m_lastPointer;
};

/// A tile's picture for a list, enlarged without blur.
[[nodiscard]] QIcon tileIcon(MapRenderer& renderer, const Tileset& tileset, int id);

} // namespace sightline::ui
