#include "ui/canvas/grid_overlay.h"

#include "core/geometry/projection.h"

#include <QPainter>

namespace sightline::ui {
namespace {

/// For the orientations in which rows and columns run straight.
QList<QLineF> straightLines(const Projection& projection, const CellRect& cells, const ViewTransform& transform)
{
    const Grid& grid = projection.grid();
    const double cellWidth = grid.orientation == Orientation::Isometric ? grid.tileSize.height : grid.tileSize.width;
    const double cellHeight = grid.tileSize.height;
    const auto corner = [&](int x, int y) {
        return transform.toScreen(projection.toScene({x * cellWidth, y * cellHeight}));
    };
    QList<QLineF> lines;
    for (int x = cells.x; x <= cells.right(); ++x)
        lines.emplaceBack(corner(x, cells.y), corner(x, cells.bottom()));
    for (int y = cells.y; y <= cells.bottom(); ++y)
        lines.emplaceBack(corner(cells.x, y), corner(cells.right(), y));
    return lines;
}

QList<QLineF> staggeredLines(const Projection& projection, const CellRect& cells, const ViewTransform& transform)
{
    QList<QLineF> lines;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const QPolygonF outline = transform.toScreen(projection.cellOutline({x, y}));
            const QPointF center = transform.toScreen(projection.cellCenter({x, y}));
            for (qsizetype index = 0; index < outline.size(); ++index) {
                const QLineF edge(outline[index], outline[(index + 1) % outline.size()]);
                // Of two cells that share an edge only one draws it, or it would be twice as dark.
                const CellPos beyond = projection.cellAt(transform.toScene(center + (edge.center() - center) * 1.5));
                if (!cells.contains(beyond) || CellPos{x, y} < beyond)
                    lines << edge;
            }
        }
    }
    return lines;
}

} // namespace

void paintGrid(const OverlayContext& context)
{
    const Map& map = context.open.map();
    const Grid& grid = map.grid;
    const bool staggered = grid.orientation == Orientation::Staggered || grid.orientation == Orientation::Hexagonal;
    const double cellPixels = std::min(grid.tileSize.width, grid.tileSize.height) * context.transform.zoom;
    const double strength = std::min((cellPixels - (staggered ? 9 : 4)) / 10, 1.0);
    if (strength <= 0)
        return;

    ViewTransform transform = context.transform;
    if (const auto layer = placedLayer(map, context.open.editor().currentLayer()))
        transform.origin = transform.origin - context.view.layerOffset(*layer);
    const Projection projection(grid);
    CellRect cells = projection.cellsIn(transform.visible());
    if (!grid.infinite)
        cells = cells.intersected({0, 0, grid.width, grid.height});
    // A steep skew makes the box round the visible cells far larger than the view.
    if (cells.isEmpty() || cells.width + cells.height > 20'000)
        return;

    const QList<QLineF> lines = (staggered ? staggeredLines : straightLines)(projection, cells, transform);
    QPainter& painter = context.painter;
    painter.setRenderHint(QPainter::Antialiasing, grid.orientation != Orientation::Orthogonal);
    // A dark grey shows on black as well as on bright tiles.
    painter.setPen(QPen(QColor(70, 76, 92, qRound(120 * strength)), 0));
    painter.drawLines(lines);
}

} // namespace sightline::ui
