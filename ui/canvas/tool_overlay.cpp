#include "ui/canvas/tool_overlay.h"

#include "core/geometry/polygon.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sightline::ui {
namespace {

// These lie on the map's own art, so they are the same in both themes.
constexpr QColor overlayBlue(0x4d, 0xa6, 0xff);
constexpr QColor overlayHalo(0, 0, 0, 130);

QColor colorOfRole(Overlay::Role role)
{
    switch (role) {
    case Overlay::Role::Hover:
        return {255, 255, 255, 200};
    case Overlay::Role::Guide:
        return {0xff, 0x6b, 0xd6};
    case Overlay::Role::Warning:
        return {0xff, 0x5c, 0x5c};
    default:
        return overlayBlue;
    }
}

void strokeOverlayPath(QPainter& painter, const QPolygonF& points, const Overlay::Path& path)
{
    if (points.size() == 1) {
        painter.drawEllipse(points[0], 7, 7);
    } else if (path.closed) {
        painter.drawPolygon(points);
    } else {
        painter.drawPolyline(points);
    }
    if (path.arrow && points.size() > 1) {
        QLineF barb(points.back(), points[points.size() - 2]);
        barb.setLength(10);
        const double back = barb.angle();
        for (const double turn : {-25.0, 25.0}) {
            barb.setAngle(back + turn);
            painter.drawLine(barb);
        }
    }
}

void paintOverlayPaths(const OverlayContext& context, const std::vector<Overlay::Path>& paths)
{
    QPainter& painter = context.painter;
    // Wide, smooth lines cost about fifty times as much as hairlines.
    const bool crowded = paths.size() > 150;
    painter.setRenderHint(QPainter::Antialiasing, !crowded);
    std::optional<Overlay::Role> penRole;
    for (const Overlay::Path& path : paths) {
        const QPolygonF points = context.transform.toScreen(path.points);
        QColor color = colorOfRole(path.role);
        if (path.role == Overlay::Role::RubberBand || crowded) {
            if (std::exchange(penRole, path.role) != path.role) {
                painter.setPen(QPen(color, 0));
                color.setAlpha(40);
                painter.setBrush(path.role == Overlay::Role::RubberBand ? QBrush(color) : QBrush());
            }
            strokeOverlayPath(painter, points, path);
            continue;
        }
        penRole.reset();
        painter.setBrush(Qt::NoBrush);
        const double width = path.role == Overlay::Role::Selection ? 2 : 1.25;
        painter.setPen(QPen(overlayHalo, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        strokeOverlayPath(painter, points, path);
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        strokeOverlayPath(painter, points, path);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintGhosts(const OverlayContext& context, const Overlay& overlay)
{
    if (overlay.ghostObjects.empty() && overlay.ghostCells.isEmpty())
        return;
    QPainter& painter = context.painter;
    painter.save();
    painter.setTransform(context.transform.matrix());
    painter.translate(toQt(overlay.ghostOffset));
    painter.setOpacity(0.7);
    MapRenderer& renderer = context.open.renderer();
    if (!overlay.ghostCells.isEmpty()) {
        renderer.paintCells(painter, context.open.map(), overlay.ghostCells,
                            context.transform.visible().translated(overlay.ghostOffset * -1));
    }
    renderer.paintObjects(painter, context.open.map(), overlay.ghostObjects);
    painter.restore();
}

void paintGhostMap(const OverlayContext& context, const Map& ghost)
{
    QPainter& painter = context.painter;
    for (const Layer& layer : ghost.layers) {
        painter.save();
        painter.setTransform(context.transform.matrix());
        painter.translate(toQt(layer.offset));
        painter.setOpacity(0.8 * layer.opacity);
        if (const auto* tiles = layer.as<TileLayer>()) {
            context.view.ghostRenderer().paintCells(painter, ghost, tiles->cells,
                                                    context.transform.visible().translated(layer.offset * -1));
        } else if (const auto* content = layer.as<ObjectLayer>()) {
            for (const Object& object : content->objects)
                context.open.renderer().paintObjects(painter, ghost, {&object, 1});
        }
        painter.restore();
    }
}

} // namespace

void paintOverlay(const OverlayContext& context, const Overlay& overlay)
{
    QPainter& painter = context.painter;
    paintGhosts(context, overlay);
    for (const Map& ghost : overlay.ghostMaps)
        paintGhostMap(context, ghost);
    paintOverlayPaths(context, overlay.paths);

    painter.setPen(QPen(overlayBlue.darker(160), 1));
    for (const Overlay::Handle& handle : overlay.handles) {
        const QRectF box = QRectF(-3.5, -3.5, 7, 7).translated(context.transform.toScreen(handle.at).toPoint());
        painter.setBrush(handle.active ? overlayBlue : QColor(Qt::white));
        if (handle.round)
            painter.drawEllipse(box.adjusted(-1, -1, 1, 1));
        else
            painter.drawRect(box);
    }
    for (const Overlay::Label& label : overlay.labels) {
        const QString text = toQt(label.text);
        QRectF pill(context.transform.toScreen(label.at) + QPointF(14, 14),
                    painter.fontMetrics().size(0, text) + QSize(12, 4));
        pill.moveLeft(std::max(0.0, std::min(pill.left(), context.transform.size.width - pill.width())));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 18, 24, 220));
        painter.drawRoundedRect(pill, 4, 4);
        painter.setPen(Qt::white);
        painter.drawText(pill, Qt::AlignCenter, text);
    }
}

QRect areaOfOverlay(const Overlay& overlay, const Map& map, const ViewTransform& transform)
{
    const QRectF whole = transform.toScreen(transform.visible());
    if (!overlay.labels.empty() || !overlay.ghostObjects.empty() || !overlay.ghostMaps.empty())
        return whole.toAlignedRect();
    QRectF area;
    const auto add = [&](const Rect& scene) {
        constexpr double margin = 14; // Rings, handles and the heads of arrows.
        area |= transform.toScreen(scene).adjusted(-margin, -margin, margin, margin) & whole;
    };
    for (const Overlay::Path& path : overlay.paths)
        add(boxAround(path.points));
    for (const Overlay::Handle& handle : overlay.handles)
        add({handle.at.x, handle.at.y});
    if (!overlay.ghostCells.isEmpty())
        add(MapRenderer::boundsOfCells(map, overlay.ghostCells).translated(overlay.ghostOffset));
    return area.toAlignedRect();
}

Qt::CursorShape cursorFor(PointerShape shape)
{
    switch (shape) {
    case PointerShape::Arrow:
        return Qt::ArrowCursor;
    case PointerShape::Cross:
        return Qt::CrossCursor;
    case PointerShape::Move:
        return Qt::SizeAllCursor;
    case PointerShape::SizeHorizontal:
        return Qt::SizeHorCursor;
    case PointerShape::SizeVertical:
        return Qt::SizeVerCursor;
    case PointerShape::SizeRising:
        return Qt::SizeBDiagCursor;
    case PointerShape::SizeFalling:
        return Qt::SizeFDiagCursor;
    case PointerShape::Rotate:
        return Qt::PointingHandCursor;
    case PointerShape::Forbidden:
        return Qt::ForbiddenCursor;
    }
    return Qt::ArrowCursor;
}

} // namespace sightline::ui
