#pragma once

#include "ui/canvas/view_transform.h"

#include <QTimer>
#include <QWidget>

namespace sightline::ui {

class MapView;
class Workspace;

/// The whole of the current map with the canvas's part marked. A click or a drag takes the canvas there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Workspace& workspace, MapView& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void dropPicture();
    /// Keeps the old picture until the new one is whole.
    void redraw();

    Workspace& m_workspace;
    MapView& m_canvas;
    QImage m_picture;
    Rect m_bounds;
    ViewTransform m_transform;
    QTimer m_redraw;
};

} // namespace sightline::ui
