#include "core/geometry/object_geometry.h"
#include "core/play/appearance.h"
#include "ui/features/objects/looks/object_pictures.h"
#include "ui/features/play/game_state.h"
#include "ui/features/play/play_overlays.h"
#include "ui/render/recording/play_marks.h"

#include <QPainter>

namespace sightline::ui {

void paintTrail(const OverlayContext& context, GameState& game)
{
    for (const std::vector<Point>& line : game.trail)
        paintEdgedLine(context.painter, context.transform.toScreen(line), 0xffe27a);
}

void paintGameMarks(const OverlayContext& context, GameState& game)
{
    context.painter.setTransform(context.transform.matrix(), true);
    const ClassColors& colors = context.open.classColors();
    // In the screen's pixels, or it would be blurred.
    const IconPainter paintIcon = [&context](const std::string& className, const QRectF& box) {
        context.painter.save();
        context.painter.setTransform(context.transform.matrix().inverted(), true);
        const bool hasIcon =
            paintClassIcon(context.painter, context.open, className, context.transform.toScreen(toRect(box)));
        context.painter.restore();
        return hasIcon;
    };
    if (game.playing) {
        paintPlayMarks(context.painter, *game.playing, colors, paintIcon);
    } else if (const std::optional<GameLook>& look = context.view.look(); look && game.settings().solid) {
        const Map& map = context.open.map();
        paintMarkers(context.painter,
                     markersIn(context.transform.visible(), map, context.open.editor().objectIndex(),
                               game.solidSettings(), *look, colors),
                     map.grid.tileSize.height, paintIcon);
    }
}

void paintDoorPrompt(const OverlayContext& context, GameState& game)
{
    const Playthrough* run = game.playing;
    const Doorway* door = run ? run->journey().doorAtHand() : nullptr;
    if (!door)
        return;
    const bool sideOn = run->game().stage().physics().model == MovementModel::Platformer;
    const QString words = (sideOn ? Tr::tr("Up: %1") : Tr::tr("Space: %1")).arg(toQt(door->target.stem()));
    const QRectF box = context.transform.toScreen(run->box());
    paintPlate(context.painter,
               {box.center().x() - context.painter.fontMetrics().horizontalAdvance(words) / 2.0 - 6,
                box.top() - box.height() / 2 - 20},
               words, 0xffe27a, 0x20202a);
}

void paintYouAreHere(const OverlayContext& context, GameState& game)
{
    const Playthrough* run = game.playing;
    if (!run || run->game().heading() != Point{})
        return;
    const Object figure = run->look().player.value_or(Object());
    const QRectF body = context.transform.toScreen(objectBounds(run->map(), Projection(run->map().grid), figure));
    const QPointF tip(body.center().x(), body.top() - 4);
    context.painter.setPen(QPen(QColor(0x20202a), 1.5));
    context.painter.setBrush(QColor(0xffe27a));
    context.painter.drawPolygon(QPolygonF({tip, tip + QPointF(-8, -12), tip + QPointF(8, -12)}));
}

void paintTouchedList(const OverlayContext& context, GameState& game)
{
    const Playthrough* run = game.playing;
    if (!run)
        return;
    constexpr qsizetype mostNames = 4;
    QStringList names;
    for (auto touch = run->touches().rbegin(); touch != run->touches().rend() && names.size() < mostNames; ++touch) {
        const Layer* layer = run->map().layerOf(touch->id);
        const Object* object = run->map().findObject(touch->id);
        if (object && !run->look().hiddenLayers.contains(layer->id) && !run->look().hides(run->map(), *object))
            names << entityName(run->map(), *object);
    }
    if (names.empty())
        return;
    QPainter& painter = context.painter;
    QRectF plate = paintPlate(
        painter, context.transform.toScreen(run->camera()).topLeft() + QPointF(10, 10 + painter.fontMetrics().height()),
        Tr::tr("Touched"), 0xffe27a, 0x20202a);
    for (const QString& name : names) {
        plate =
            paintPlate(painter, plate.bottomLeft() + QPointF(0, plate.height() + 2),
                       painter.fontMetrics().elidedText(name, Qt::ElideRight, 180), QColor(20, 20, 32, 170), Qt::white);
    }
}

} // namespace sightline::ui
