#include "ui/render/recording/play_marks.h"

#include "core/geometry/object_geometry.h"
#include "ui/common/convert.h"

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

/// The platforms that have no picture, and the tiles that are gone, which the map still shows.
void paintMechanisms(QPainter& painter, const Playthrough& run, double unit)
{
    Stage& stage = run.game().stage();
    painter.setPen(QPen(QColor(0x20202a), unit));
    painter.setBrush(QColor(0xc89858));
    for (const MovingPlatform& platform : stage.collider().platforms()) {
        const auto moved = run.look().moved.find(platform.id());
        Rect plank = platform.boxAt(0).translated(moved == run.look().moved.end() ? Point() : moved->second);
        plank.height = std::clamp(plank.height, 3 * unit, 6 * unit);
        if (!isTileObject(*run.map().findObject(platform.id())))
            painter.drawRoundedRect(toQt(plank), unit, unit);
    }
    for (const Part& part : stage.parts()) {
        const bool isGone = part.id.object == ObjectId::None && run.game().inventory().isDoneWith(part);
        for (const Rect& box : isGone ? std::span(part.boxes) : std::span<const Rect>())
            painter.fillRect(toQt(box), withAlpha(0x20202a, 0.7));
    }
}

} // namespace

void paintMarkers(QPainter& painter, std::span<const Marker> markers, double tile, const IconPainter& paintIcon)
{
    QFont font = painter.font();
    font.setPixelSize(64);
    font.setBold(true);
    for (const Marker& marker : markers) {
        // It stands where a figure would, and a point has it round itself.
        const double side = std::clamp(std::min(marker.box.width, marker.box.height) * 0.8, 0.55 * tile, 0.75 * tile);
        const double top =
            marker.box.height > 1.2 * tile ? marker.box.bottom() - side : marker.box.center().y - side / 2;
        const QRectF badge(marker.box.center().x - side / 2, top, side, side);
        if (paintIcon && paintIcon(marker.kind, badge))
            continue;
        painter.setPen(QPen(QColor(0x20202a), side / 12));
        painter.setBrush(toQt(Color{marker.color.red, marker.color.green, marker.color.blue}));
        painter.drawRoundedRect(badge, side / 4, side / 4);
        QPainterPath letter;
        letter.addText(0, 0, font, toQt(marker.kind).left(1).toUpper());
        letter.translate(-letter.boundingRect().center());
        painter.fillPath(
            QTransform::fromTranslate(badge.center().x(), badge.center().y()).scale(side / 84, side / 84).map(letter),
            painter.brush().color().lightness() > 170 ? QColor(0x20202a) : QColor(Qt::white));
    }
}

void paintPlayMarks(QPainter& painter, const Playthrough& run, const ClassColors& colors, const IconPainter& paintIcon)
{
    const Map& map = run.map();
    const Solids& solids = run.game().stage().solids();
    const double tile = map.grid.tileSize.height;
    const Rect area = run.camera().grown(1.5 * tile);
    const std::vector<Marker> markers =
        markersIn(area, map, run.journey().map().objects, solids.settings(), run.look(), colors);
    paintMarkers(painter, markers, tile, paintIcon);
    paintMechanisms(painter, run, tile / 16);

    constexpr std::size_t mostLit = 500;
    for (const Playthrough::Touch& touch : std::span(run.touches()).last(std::min(mostLit, run.touches().size()))) {
        const Object* object = map.findObject(touch.id);
        const Rect box = subjectOf(map, touch.id, Follow::Center).value_or(Subject()).body;
        const bool shows = object && object->visible && !run.look().hides(map, *object) &&
                           box.grown(1).intersects(area) &&
                           (isTileObject(*object) ? !isScenery(map, *object, box)
                                                  : std::max(box.width, box.height) <= 3 * tile &&
                                                        std::ranges::count(markers, touch.id, &Marker::object) > 0);
        if (shows)
            paintTouched(painter, toQt(box.isEmpty() ? box.grown(tile * 0.35) : box), run.game().steps() - touch.step,
                         tile / 16);
    }
}

} // namespace sightline::ui
