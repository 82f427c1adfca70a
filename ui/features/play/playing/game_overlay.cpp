#include "core/play/appearance.h"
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
    if (game.playing) {
        paintPlayMarks(context.painter, *game.playing);
    } else if (const auto player = game.player();
               player && needsStandIn(context.open.map(), game.playerAndZones().player(), player->body.center())) {
        paintStandIn(context.painter,
                     collisionBox(context.open.map(), context.open.document().settings(), player->body, false), {});
    }
}

void paintYouAreHere(const OverlayContext& context, GameState& game)
{
    const Playthrough* run = game.playing;
    if (!run || run->game().heading() != Point{})
        return;
    const QRectF body =
        context.transform.toScreen(run->game().stage().subjectAt(run->box().topLeft()).body.united(run->box()));
    const QPointF tip(body.center().x(), body.top() - 4);
    context.painter.setPen(QPen(QColor(0x20202a), 1.5));
    context.painter.setBrush(QColor(0xffe27a));
    context.painter.drawPolygon(QPolygonF({tip, tip + QPointF(-8, -12), tip + QPointF(8, -12)}));
}

void paintTouchedList(const OverlayContext& context, GameState& game)
{
    const Playthrough* run = game.playing;
    if (!run || run->touches().empty())
        return;
    constexpr std::size_t mostNames = 6;
    QPainter& painter = context.painter;
    const QRectF frame = context.transform.toScreen(run->camera());
    const auto& touches = run->touches();
    QRectF plate = paintPlate(painter, frame.topLeft() + QPointF(10, 10 + painter.fontMetrics().height()),
                              Tr::tr("Touched %1").arg(touches.size()), 0xffe27a, 0x20202a);
    for (std::size_t back = 1; back <= std::min(mostNames, touches.size()); ++back) {
        if (const Object* object = run->map().findObject(touches[touches.size() - back].id)) {
            const QString name = painter.fontMetrics().elidedText(entityName(run->map(), *object), Qt::ElideRight, 180);
            plate = paintPlate(painter, plate.bottomLeft() + QPointF(0, plate.height() + 2), name,
                               QColor(20, 20, 32, 170), Qt::white);
        }
    }
}

} // namespace sightline::ui
