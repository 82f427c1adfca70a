#include "ui/render/recording/play_marks.h"

#include "core/geometry/object_geometry.h"
#include "core/play/appearance.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace sightline::ui {
namespace {

constexpr QRgb touchedGold = 0xffe27a;

QColor withAlpha(QRgb rgb, double alpha)
{
    return {qRed(rgb), qGreen(rgb), qBlue(rgb), static_cast<int>(std::clamp(alpha, 0.0, 1.0) * 255)};
}

void paintSparkle(QPainter& painter, QPointF center, double radius)
{
    QPainterPath star(center + QPointF(0, -radius));
    for (const QPointF tip : {QPointF(radius, 0), QPointF(0, radius), QPointF(-radius, 0), QPointF(0, -radius)})
        star.quadTo(center, center + tip);
    painter.drawPath(star);
}

/// `age` counts steps since the touch; `unit` is a sixteenth of a tile.
void paintTouched(QPainter& painter, const QRectF& box, int age, double unit)
{
    painter.setPen(QPen(withAlpha(touchedGold, 0.95), unit));
    // A trigger may be as large as the screen, and must not tint all of it.
    painter.setBrush(withAlpha(touchedGold, std::max(box.width(), box.height()) > 64 * unit ? 0 : 0.3));
    const double corner = std::min({box.width() / 2, box.height() / 2, 8 * unit});
    painter.drawRoundedRect(box, corner, corner);
    if (age >= flashSteps)
        return;
    const double left = 1 - 1.0 * age / flashSteps;
    const double radius = (20 - 14 * left * left) * unit;
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    for (int ray = 0; ray < 6; ++ray) {
        const double angle = (ray + 0.3) * std::numbers::pi / 3;
        paintSparkle(painter, box.center() + QPointF(std::cos(angle), std::sin(angle)) * radius, (1 + 5 * left) * unit);
    }
}

} // namespace

void paintStandIn(QPainter& painter, const Rect& box, Point heading)
{
    const double unit = std::min(box.width, box.height) / 12;
    const QRectF body = QRectF(box.x, box.y, box.width, box.height).adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2);
    const QColor ink(0x2a2138);
    painter.setPen(QPen(ink, unit));
    painter.setBrush(QColor(0xffc857));
    painter.drawRoundedRect(body, 3.5 * unit, 3.5 * unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    const QPointF face(body.center().x() + heading.x * 1.4 * unit, body.top() + (4.6 + heading.y * 1.2) * unit);
    for (const double side : {-1.9, 1.9})
        painter.drawEllipse(face + QPointF(side * unit, 0), 0.8 * unit, 1.3 * unit);
}

void paintPlayMarks(QPainter& painter, const Playthrough& run)
{
    constexpr std::size_t mostMarks = 2000;
    const Map& map = run.map();
    const Stage& stage = run.game().stage();
    const double unit = map.grid.tileSize.height / 16.0;
    std::unordered_map<ObjectId, int> touchedAt;
    for (const Playthrough::Touch& touch : run.touches())
        touchedAt[touch.id] = touch.step;

    for (const PlacedLayer& placed : placedLayers(map)) {
        const Rect area = run.camera().grown(24 * unit).translated(placed.offset * -1);
        if (!placed.layer->as<ObjectLayer>() || !placed.visible || placed.parallax != Point{1, 1} ||
            run.objects().count(placed.layer->id, area, mostMarks) == mostMarks)
            continue;
        for (const Object* object : run.objects().query(placed.layer->id, area)) {
            Rect box = objectBounds(map, stage.solids().projection(), *object).translated(placed.offset);
            if (object->id == stage.player() || isScenery(map, *object, box))
                continue;
            box = box.isEmpty() ? box.grown(3 * unit) : box;
            const QRectF mark(box.x, box.y, box.width, box.height);
            if (const auto touch = touchedAt.find(object->id); touch != touchedAt.end()) {
                paintTouched(painter, mark, run.game().steps() - touch->second, unit);
            } else if (object->visible && object->shape != Shape::Text && !isCameraZone(map, *object) &&
                       stage.solids().surfaceOf(*placed.layer, *object) == Surface::None &&
                       !showsPicture(map, *placed.layer, *object, box.center())) {
                painter.setPen(QPen(withAlpha(0xffffff, 0.6), unit * 0.6));
                painter.setBrush(withAlpha(0x202040, 0.15));
                painter.drawRoundedRect(mark, 3 * unit, 3 * unit);
            }
        }
    }
    if (needsStandIn(map, stage.player(), run.box().center()))
        paintStandIn(painter, run.box(), run.game().heading());
}

} // namespace sightline::ui
