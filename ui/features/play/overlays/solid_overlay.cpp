#include "ui/features/play/game_state.h"
#include "ui/features/play/overlays/play_overlays.h"

#include <QPainter>

namespace sightline::ui {
namespace {

/// With more than these in view, drawing would hold the window up.
constexpr std::int64_t mostShadedCells = 100'000;
constexpr std::size_t mostShadedObjects = 10'000;

/// The overlay as it was last drawn: it stays the same while the pointer moves.
struct SolidPicture {
    int revision = 0;
    ViewTransform transform{};
    QImage image{};
};

QColor surfaceColor(Surface surface)
{
    constexpr std::array<QRgb, 4> colors{0, 0xff3050, 0x30b0ff, 0xffe040};
    return colors[static_cast<std::size_t>(surface)];
}

bool isTooCrowded(const OverlayContext& context, const Rect& area)
{
    const Map& map = context.open.map();
    const CellRect cells = Projection(map.grid).cellsIn(area);
    std::size_t objects = 0;
    map.forEachLayer([&](const Layer& layer) {
        if (layer.as<ObjectLayer>())
            objects += context.open.editor().objectIndex().count(layer.id, area, mostShadedObjects);
    });
    return objects >= mostShadedObjects || cells.intersected(mapCells(map)).count() > mostShadedCells;
}

/// Opaque, so that where shapes overlap the shade is no deeper.
void drawSolids(QImage& image, const OverlayContext& context, const Rect& area)
{
    QPainter painter(&image);
    // A row of cells is filled at once.
    Rect run;
    Surface runSurface = Surface::None;
    const auto endRun = [&] {
        const QRectF box = context.transform.toScreen(run);
        if (runSurface != Surface::None)
            painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({1, 1})), surfaceColor(runSurface));
    };
    const auto draw = [&](const Solid& solid) {
        if (solid.surface == Surface::None)
            return;
        if (solid.figure.points.empty()) {
            const Rect box = solid.figure.box.translated(solid.offset);
            if (solid.surface == runSurface && box.x == run.right() && box.y == run.y && box.height == run.height) {
                run.width += box.width;
                return;
            }
            endRun();
            run = box;
            runSurface = solid.surface;
            return;
        }
        const QColor color = surfaceColor(solid.surface);
        const QPolygonF outline =
            context.transform.toScreen(solid.figure.points).translated(toQt(solid.offset * context.transform.zoom));
        painter.setPen(QPen(color, solid.figure.closed ? 1 : 4));
        painter.setBrush(color);
        solid.figure.closed ? painter.drawPolygon(outline) : painter.drawPolyline(outline);
    };
    Solids& solids = gameOf(context.open).solids();
    solids.forEachTile(area, draw);
    solids.forEachObject(area, draw);
    endRun();
}

} // namespace

void paintSolids(const OverlayContext& context)
{
    SolidPicture& picture = context.open.attached<SolidPicture>();
    const int revision = gameOf(context.open).revision();
    if (picture.revision != revision || picture.transform != context.transform) {
        picture = {revision, context.transform};
        if (const Rect area = context.transform.visible(); !isTooCrowded(context, area)) {
            const double ratio = context.view.devicePixelRatioF();
            picture.image = QImage(context.view.viewport()->size() * ratio, QImage::Format_ARGB32_Premultiplied);
            picture.image.setDevicePixelRatio(ratio);
            picture.image.fill(0);
            drawSolids(picture.image, context, area);
        }
    }
    if (picture.image.isNull()) {
        paintPlate(context.painter, {8, context.transform.size.height - 8}, Tr::tr("Zoom in to see the solids"),
                   surfaceColor(Surface::Solid).darker(130), Qt::white);
        return;
    }
    context.painter.setOpacity(0.45);
    context.painter.drawImage(0, 0, picture.image);
}

} // namespace sightline::ui
