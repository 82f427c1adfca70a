#pragma once

#include "core/geometry/projection.h"

#include <QImage>
#include <QWidget>

namespace sightline::ui {

class OpenMap;

/// Shows a map as it is now, and the edge of the cells that it is to have.
class ResizePreview : public QWidget {
public:
    explicit ResizePreview(OpenMap& open);

    void setKept(const CellRect& kept);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Projection m_projection;
    CellRect m_cells;
    CellRect m_kept;
    QImage m_picture;
};

} // namespace sightline::ui
