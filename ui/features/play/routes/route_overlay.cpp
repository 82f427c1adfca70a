#include "core/draw/clusters.h"
#include "ui/features/play/game_state.h"
#include "ui/features/play/play_overlays.h"
#include "ui/features/play/route_finder.h"

#include <QPainter>

namespace sightline::ui {
namespace {

constexpr double badgeRadius = 7.5;

struct RouteBadge {
    QPointF center{};
    const TargetProof* target = nullptr;
    std::size_t count = 1; ///< Of the goals that it stands for.
};

const TargetProof* selectedGoal(const RouteSurvey& survey, const ObjectIds& selection)
{
    return selection.size() == 1 ? survey.map->find(selection.front()) : nullptr;
}

/// Clear of the goal's handles.
QPointF badgeOfSelected(const ViewTransform& transform, const TargetProof& goal)
{
    return transform.toScreen(goal.box).bottomRight() + QPointF(16, 14);
}

/// A few badges for the goals in view that have no route, each for those that are near it and fail in the same way.
std::vector<RouteBadge> badgesOfMisses(const RouteSurvey& survey, const ViewTransform& transform,
                                       const TargetProof* selected)
{
    std::map<Outcome, std::vector<const TargetProof*>> missed;
    for (const TargetProof& target : survey.map->targets) {
        if (target.isGoal && target.outcome != Outcome::Reached && &target != selected &&
            target.box.intersects(transform.visible()))
            missed[target.outcome].push_back(&target);
    }
    std::vector<RouteBadge> badges;
    for (const auto& [outcome, targets] : missed) {
        std::vector<Point> places;
        places.reserve(targets.size());
        // Just off the corner, so that the goal itself shows.
        for (const TargetProof* target : targets)
            places.push_back(toPoint(transform.toScreen(target->box).bottomRight()) + Point{5, 5});
        for (const Gathering& mark : gather(places, 56, 10))
            badges.push_back({toQt(places[mark.first]), targets[mark.first], mark.count});
    }
    return badges;
}

QColor colorOfAlarm(const Alarm& alarm)
{
    return {alarm.problem.severity == Severity::Error ? 0xff4868U : 0xffb020U};
}

void paintBadge(const OverlayContext& context, const RouteBadge& badge)
{
    QPainter& painter = context.painter;
    const bool isReached = badge.target->outcome == Outcome::Reached;
    const bool sure = badge.target->outcome != Outcome::Unknown;
    const QPointF at = badge.center;
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(isReached ? 0x1c9a52 : sure ? 0xe02848 : 0xc08000));
    const QString count = badge.count > 1 ? QLocale().toString(badge.count) : QString();
    const QRectF sign = toQt(Rect{at.x(), at.y()}.grown(badgeRadius));
    const QRectF pill =
        sign.adjusted(0, 0, count.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(count) + 5, 0);
    painter.drawRoundedRect(pill, badgeRadius, badgeRadius);
    painter.drawText(pill.adjusted(sign.width() - 1, -4, 0, 4), Qt::AlignVCenter, count);
    context.room.addBadge(toRect(pill));
    painter.setBrush(Qt::white);
    if (isReached) {
        painter.drawPolygon(QPolygonF({at + QPointF(-1.7, -2.7), at + QPointF(2.8, 0), at + QPointF(-1.7, 2.7)}));
    } else if (badge.target->outcome == Outcome::Deadly) {
        painter.drawLine(at + QPointF(0, -3.8), at + QPointF(0, 3.8));
        painter.drawLine(at + QPointF(-2.6, -1.2), at + QPointF(2.6, -1.2));
    } else if (sure) {
        painter.drawLine(at + QPointF(-2.8, -2.8), at + QPointF(2.8, 2.8));
        painter.drawLine(at + QPointF(2.8, -2.8), at + QPointF(-2.8, 2.8));
    } else {
        painter.drawText(QRectF(at - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, "?");
    }
}

void paintShade(const OverlayContext& context, const Shade& shade)
{
    const QRectF shown = toQt(shade.area) & toQt(context.transform.visible());
    const double perPixel = shade.image.width() / shade.area.width;
    const QRectF source((shown.topLeft() - toQt(shade.area.topLeft())) * perPixel, shown.size() * perPixel);
    context.painter.setRenderHint(QPainter::Antialiasing, false);
    if (!shown.isEmpty())
        context.painter.drawImage(context.transform.matrix().mapRect(shown), shade.image, source);
}

void paintJumpArcs(const OverlayContext& context, GameState& game)
{
    const auto pointer = context.open.pointer();
    if (!pointer || game.settings().movement.kind() != MovementModel::Platformer ||
        context.open.document().isMidGesture())
        return;
    if (Stage* stage = game.stage()) {
        for (const std::vector<Point>& arc : jumpArcs(*stage, *pointer)) {
            paintEdgedLine(context.painter, context.transform.toScreen(arc), Qt::white, Qt::DotLine);
            context.painter.setPen(QPen(Qt::black, 1));
            context.painter.setBrush(Qt::white);
            for (const Point end : {arc.front(), arc.back()})
                context.painter.drawEllipse(context.transform.toScreen(end), 3.5, 3.5);
        }
    }
}

} // namespace

void paintReachable(const OverlayContext& context, GameState& game)
{
    if (const auto& survey = game.survey; survey && !survey->reachable.image.isNull())
        paintShade(context, survey->reachable);
}

void paintNeverSeen(const OverlayContext& context, GameState& game)
{
    const auto& survey = game.survey;
    if (!survey || survey->neverSeen.image.isNull())
        return;
    const auto onScreen = [&](const Rect& scene) {
        return (context.transform.toScreen(scene) & QRectF(context.view.viewport()->rect())).toRect();
    };
    const QRect map = onScreen(game.extent());
    context.painter.setClipRect(map);
    paintShade(context, survey->neverSeen);
    for (const QRect& part : QRegion(map) - onScreen(survey->neverSeen.area))
        context.painter.fillRect(part, QColor::fromRgba(RouteSurvey::neverSeenColor));
}

void paintAlarms(const OverlayContext& context, std::span<const Alarm> alarms)
{
    QPainter& painter = context.painter;
    for (const Alarm& alarm : alarms) {
        if (alarm.problem.file != context.open.file() || !alarm.place)
            continue;
        const QColor color = colorOfAlarm(alarm);
        if (!alarm.attempt.empty()) {
            const QPolygonF line = context.transform.toScreen(alarm.attempt);
            paintEdgedLine(painter, line, color, Qt::DashLine);
            painter.setPen(QPen(Qt::black, 1));
            painter.setBrush(color);
            painter.drawEllipse(line.back(), 4, 4);
        }
        const QRectF box = context.transform.toScreen(*alarm.place).adjusted(-4, -4, 4, 4);
        painter.fillRect(box, QColor(color.red(), color.green(), color.blue(), 60));
        paintEdgedLine(painter, QPolygonF(box), color);
    }
}

void paintRoutes(const OverlayContext& context, GameState& game)
{
    paintJumpArcs(context, game);
    if (!game.survey)
        return;
    const TargetProof* chosen = selectedGoal(*game.survey, context.open.editor().selection());
    for (const RouteBadge& badge : badgesOfMisses(*game.survey, context.transform, chosen))
        paintBadge(context, badge);
    if (!chosen)
        return;
    for (const std::vector<Point>& path : chosen->route.pathsIn(context.open.file()))
        paintEdgedLine(context.painter, context.transform.toScreen(path),
                       chosen->outcome == Outcome::Reached ? 0x7dffb0 : 0xff4868);
    if (chosen->isGoal)
        paintBadge(context, {badgeOfSelected(context.transform, *chosen), chosen});
}

void paintRouteCaptions(const OverlayContext& context, GameState& game, std::span<const Alarm> alarms)
{
    // The number leads to the finding's row in the Routes dock.
    const double row = context.painter.fontMetrics().height() + 4;
    for (std::size_t index = 0; index < alarms.size(); ++index) {
        const Alarm& alarm = alarms[index];
        if (alarm.problem.file != context.open.file() || !alarm.place ||
            !alarm.place->grown(1).intersects(context.transform.visible()))
            continue;
        const QRectF box = context.transform.toScreen(*alarm.place).adjusted(-5, -6, 5, 4);
        paintPlateIfFree(context, {box.topLeft(), box.bottomLeft() + QPointF(0, row), box.topRight()},
                         QString::number(index + 1), colorOfAlarm(alarm));
    }
    const TargetProof* chosen = game.survey ? selectedGoal(*game.survey, context.open.editor().selection()) : nullptr;
    if (const auto jump = chosen ? chosen->route.tightestJump() : std::nullopt;
        jump && jump->map == context.open.file()) {
        const QPointF corner = context.transform.toScreen(jump->from) + QPointF(-8, 24);
        paintPlateIfFree(context, {corner, corner + QPointF(0, row)},
                         Tr::tr("Hardest jump: %1 ms").arg(jump->milliseconds()), 0x7dffb0);
    }
}

ObjectId routeBadgeAt(const MapView& view, const GameState& game, QPointF screen)
{
    const TargetProof* goal = game.survey ? selectedGoal(*game.survey, view.openMap()->editor().selection()) : nullptr;
    const bool isHit = goal && goal->isGoal && goal->outcome == Outcome::Reached &&
                       length(toPoint(badgeOfSelected(view.viewTransform(), *goal) - screen)) <= badgeRadius;
    return isHit ? goal->id : ObjectId::None;
}

} // namespace sightline::ui
