#include "ui/canvas/grid_overlay.h"

#include "core/geometry/projection.h"

#include <QPainter>

namespace sightline::ui {
namespace {

/// For the orientations in which rows and columns run straight: a line at every `step` cells.
QList<QLineF> straightLines(const Projection& projection, const CellRect& cells, const ViewTransform& transform,
                            int step)
{
    const Grid& grid = projection.grid();
    const double cellWidth = grid.orientation == Orientation::Isometric ? grid.tileSize.height : grid.tileSize.width;
    const double cellHeight = grid.tileSize.height;
    const auto corner = [&](int x, int y) {
        return transform.toScreen(projection.toScene({x * cellWidth, y * cellHeight}));
    };
    QList<QLineF> lines;
    for (int x = -floorDiv(-cells.x, step) * step; x <= cells.right(); x += step)
        lines.emplaceBack(corner(x, cells.y), corner(x, cells.bottom()));
    for (int y = -floorDiv(-cells.y, step) * step; y <= cells.bottom(); y += step)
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
    const Projection projection(grid);
    const GridStyle& style = context.view.gridStyle();
    const bool staggered = projection.isStaggered();
    const double cellPixels = std::min(grid.tileSize.width, grid.tileSize.height) * context.transform.zoom;
    // Lines fade out before they crowd each other.
    const auto strengthOf = [&](int step) { return std::min((cellPixels * step - (staggered ? 9 : 4)) / 10, 1.0); };
    const int major = staggered ? 0 : style.major;
    if (strengthOf(std::max(major, 1)) <= 0)
        return;

    ViewTransform transform = context.transform;
    if (const auto layer = placedLayer(map, context.open.editor().currentLayer()))
        transform.origin = transform.origin - context.view.layerOffset(*layer);
    CellRect cells = projection.cellsIn(transform.visible());
    if (!grid.infinite)
        cells = cells.intersected({0, 0, grid.width, grid.height});
    // A steep skew makes the box round the visible cells far larger than the view.
    if (cells.isEmpty() || cells.width + cells.height > 20'000)
        return;

    QPainter& painter = context.painter;
    painter.setRenderHint(QPainter::Antialiasing, grid.orientation != Orientation::Orthogonal);
    const auto draw = [&](int step, double alpha) {
        if (step == 0 || strengthOf(step) <= 0)
            return;
        QColor ink = style.color;
        ink.setAlpha(qRound(alpha * strengthOf(step)));
        painter.setPen(QPen(ink, 0));
        painter.drawLines(staggered ? staggeredLines(projection, cells, transform)
                                    : straightLines(projection, cells, transform, step));
    };
    draw(1, 120);
    draw(major, 230);
}

} // namespace sightline::ui
