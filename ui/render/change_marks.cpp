#include "ui/render/change_marks.h"

#include "core/diff/diff.h"
#include "core/geometry/projection.h"
#include "ui/common/convert.h"
#include "ui/render/map_renderer.h"
#include "ui/render/picture_file.h"

#include <QPainter>

namespace sightline::ui {
namespace {

/// Below this many pixels to a cell, whole blocks are marked; far below it, only each patch's frame.
constexpr double leastMarkedCell = 4;
constexpr double leastMark = 7;

void paintCellMarks(QPainter& painter, const QTransform& toTarget, const Rect& visible, const Projection& projection,
                    const Change& change)
{
    const double cellPixels = toTarget.m11() * projection.grid().tileSize.width;
    if (cellPixels * CellBlock::side < leastMarkedCell)
        return;
    const CellRect shown = projection.cellsIn(visible.translated(change.layerOffset * -1));
    for (const CellBlock& block : change.cells) {
        const CellRect area{block.corner.x, block.corner.y, CellBlock::side, CellBlock::side};
        if (area.intersected(shown).isEmpty())
            continue;
        if (cellPixels < leastMarkedCell) {
            painter.drawRect(toTarget.mapRect(toQt(projection.boundsOf(area).translated(change.layerOffset))));
            continue;
        }
        for (int bit = 0; bit < CellBlock::side * CellBlock::side; ++bit) {
            if ((block.bits >> bit & 1U) == 0)
                continue;
            QPolygonF outline;
            for (const Point corner :
                 projection.cellOutline(block.corner + CellPos{bit % CellBlock::side, bit / CellBlock::side}))
                outline << toTarget.map(toQt(corner + change.layerOffset));
            painter.drawConvexPolygon(outline);
        }
    }
}

QRectF markAround(const QTransform& toTarget, const Rect& scene)
{
    const QRectF box = toTarget.mapRect(toQt(scene));
    const double across = std::max(2.0, (leastMark - box.width()) / 2);
    const double down = std::max(2.0, (leastMark - box.height()) / 2);
    return box.adjusted(-across, -down, across, down);
}

/// Draws `map` with what it has that `other` has not, or has otherwise.
Status paintSide(QPainter& painter, QPoint at, const Rect& area, double scale, const Map& map, const Map& other,
                 Change::Effect own)
{
    auto side = allocatePicture({area.width * scale, area.height * scale});
    if (!side)
        return failure(side.error());
    side->fill(toQt(map.backgroundColor.value_or(Color{96, 100, 108})));
    MapRenderer().render(map, ObjectIndex(map), {.origin = area.topLeft(), .scale = {scale, scale}}, *side);

    Changes changes = diff(other, map);
    std::erase_if(changes, [](const Change& change) { return change.effect == Change::Effect::Removed; });
    for (Change& change : changes) {
        change.effect = change.effect == Change::Effect::Added ? own : change.effect;
        change.formerPlace.reset();
    }
    {
        QPainter marks(&*side);
        marks.fillRect(side->rect(), QColor(0, 0, 0, 80));
        paintChangeMarks(marks, QTransform::fromScale(scale, scale).translate(-area.x, -area.y), area, map.grid,
                         changes);
    }
    painter.drawImage(at, *side);
    return {};
}

} // namespace

QColor colorOf(Change::Effect effect)
{
    return std::array{QColor(255, 176, 32), QColor(52, 208, 104),
                      QColor(255, 77, 77)}[static_cast<std::size_t>(effect)];
}

void paintChangeMarks(QPainter& painter, const QTransform& toTarget, const Rect& visible, const Grid& grid,
                      std::span<const Change> changes, std::optional<QColor> colorOfAll)
{
    const Projection projection(grid);
    const Rect reach = visible.grown(leastMark / toTarget.m11());
    for (const Change& change : changes) {
        if (!change.place || !change.place->united(change.formerPlace.value_or(*change.place)).intersects(reach))
            continue;
        const QColor color = colorOfAll.value_or(colorOf(change.effect));
        const QRectF frame = markAround(toTarget, *change.place);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color.red(), color.green(), color.blue(), change.cells.empty() ? 48 : 110));
        if (change.subject == Change::Subject::Object)
            painter.drawRect(frame);
        paintCellMarks(painter, toTarget, visible, projection, change);

        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        // The dark line keeps the mark visible on a map of the same colour.
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 4), QPen(color, 2)}) {
            painter.setPen(pen);
            painter.drawRect(frame);
        }
        if (change.formerPlace) {
            const QRectF former = markAround(toTarget, *change.formerPlace);
            painter.setPen(QPen(color, 1.5, Qt::DashLine));
            painter.drawRect(former);
            painter.drawLine(former.center(), frame.center());
        }
    }
}

Result<QImage> pictureOfChanges(const Map& before, const Map& after)
{
    constexpr double longestSide = 2048;
    constexpr double shortestSide = 320;
    constexpr int margin = 12;
    constexpr int heading = 32;
    const Rect area = pictureBounds(before).united(pictureBounds(after)).united({0, 0, 1, 1});
    const double extent = std::max(area.width, area.height);
    const double scale = extent > longestSide ? longestSide / extent : std::ceil(shortestSide / extent);
    const int width = floorToInt(area.width * scale) + 1;
    QImage picture(2 * width + 3 * margin, floorToInt(area.height * scale) + 1 + heading + margin,
                   QImage::Format_RGB32);
    picture.fill(QColor(32, 34, 38));

    QPainter painter(&picture);
    QFont font = painter.font();
    font.setPixelSize(15);
    painter.setFont(font);
    painter.setPen(Qt::white);
    const int right = width + 2 * margin;
    painter.drawText(margin, heading - 10, Tr::tr("Before"));
    painter.drawText(right, heading - 10, Tr::tr("After"));
    const Status painted =
        paintSide(painter, {margin, heading}, area, scale, before, after, Change::Effect::Removed).and_then([&] {
            return paintSide(painter, {right, heading}, area, scale, after, before, Change::Effect::Added);
        });
    painter.end();
    return painted.map([&] { return picture; });
}

} // namespace sightline::ui
