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
    /// -1 for none. It is scrolled into view.
    void setCurrent(int id);
    /// In the viewport; empty if the tileset has no such tile.
    [[nodiscard]] QRect tileRect(int id) const;
    void zoomBy(int steps);

    Signal<int> picked;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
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
    void paintTile(QPainter& painter, int index, const QImage& sheet);

    Shared<Tileset> m_tileset;
    MapRenderer* m_renderer = nullptr;
    int m_current = -1;
    int m_zoomSteps = 0;
    int m_columns = 1;
    QSize m_pitch{1, 1}; ///< Of one tile and the line beside it.
    QPoint m_lastPointer;
};

} // namespace sightline::ui
