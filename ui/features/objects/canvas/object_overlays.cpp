#include "ui/features/objects/canvas/object_overlays.h"

#include "core/geometry/object_geometry.h"
#include "core/model/resolve.h"
#include "ui/canvas/tool_overlay.h"
#include "ui/features/objects/looks/object_pictures.h"

#include <QPainter>

namespace sightline::ui {
namespace {

/// The part of the line that lies in `area`. A far end would cost the painter its precision and much time.
std::optional<QLineF> lineWithin(const QLineF& line, const QRectF& area)
{
    double enter = 0;
    double leave = 1;
    const auto narrow = [&](double start, double run, double low, double high) {
        if (run == 0)
            return start >= low && start <= high;
        enter = std::max(enter, std::min((low - start) / run, (high - start) / run));
        leave = std::min(leave, std::max((low - start) / run, (high - start) / run));
        return enter < leave;
    };
    if (!narrow(line.x1(), line.dx(), area.left(), area.right()) ||
        !narrow(line.y1(), line.dy(), area.top(), area.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(enter), line.pointAt(leave));
}

} // namespace

ViewPort viewPortOf(const OverlayContext& context)
{
    return {context.transform.visible(), context.transform.zoom, context.view.parallaxCenter()};
}

void paintClassIcons(const OverlayContext& context)
{
    if (context.open.document().settings().classLooks.empty())
        return;
    const Map& map = context.open.map();
    const Projection projection(map.grid);
    for (const PlacedObject& placed : objectsInView(context.open.editor(), viewPortOf(context), 48)) {
        const Object& object = *placed.object;
        if (!object.visible || isTileObject(object) || object.shape == Shape::Text || object.shape == Shape::Polyline)
            continue;
        const QRectF box = context.transform.toScreen(objectBounds(map, projection, object).translated(placed.offset));
        const double room = box.isNull() ? 20 * context.transform.zoom : std::min(box.width(), box.height());
        QRectF place({}, QSizeF(1, 1) * std::clamp(std::floor(room), 12.0, box.isNull() ? 20.0 : 32.0));
        place.moveCenter(box.center());
        if (std::max({box.width(), box.height(), room}) >= 8 &&
            paintClassIcon(context.painter, context.open, classOf(map, object), place))
            context.room.addBadge(toRect(box.isNull() ? place : place & box));
    }
}

void paintSelection(const OverlayContext& context)
{
    paintOverlay(context, {.paths = selectionOutlines(context.open.editor(), viewPortOf(context))});
}

void paintShapeOutlines(const OverlayContext& context)
{
    paintOverlay(context, {.paths = shapeOutlines(context.open.editor(), viewPortOf(context))});
}

void paintLinks(const OverlayContext& context, MapLinks& links, LinkPart part)
{
    const auto arrows = links.in(viewPortOf(context));
    const QRectF area = context.transform.toScreen(context.transform.visible()).adjusted(-20, -20, 20, 20);
    const bool crowded = arrows.size() > 100;
    QPainter& painter = context.painter;
    painter.setRenderHint(QPainter::Antialiasing, !crowded);
    for (const LinkArrow& arrow : arrows) {
        const auto line =
            lineWithin({context.transform.toScreen(arrow.from), context.transform.toScreen(arrow.to)}, area);
        if (!line || line->length() < 4)
            continue;
        const QPointF tip = line->p2();
        const QPointF back = (line->p1() - tip) / line->length() * std::min(10.0, line->length());
        const QPointF side(-back.y() * 0.42, back.x() * 0.42);
        const QPolygonF head({tip, tip + back + side, tip + back - side});
        // These lie on the map's own art, so they are the same in both themes.
        const QColor color = arrow.selected ? QColor(0xff, 0xe0, 0x8a) : QColor(0xf0, 0xa8, 0x48);
        const auto draw = [&](const QColor& ink, double width) {
            painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(ink);
            if (part == LinkPart::Line)
                painter.drawLine(line->p1(), tip + back);
            else
                painter.drawPolygon(head);
        };
        const double width = crowded ? 0 : arrow.selected ? 2 : 1.25;
        if (!crowded)
            draw(QColor(0, 0, 0, 120), width + 2);
        draw(color, width);
    }
}

} // namespace sightline::ui
