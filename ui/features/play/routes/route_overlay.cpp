#include "ui/features/play/game_state.h"
#include "ui/features/play/play_overlays.h"
#include "ui/features/play/route_finder.h"

#include <QPainter>

namespace sightline::ui {
namespace {

constexpr double badgeRadius = 7.5;
constexpr std::size_t mostBadges = 300;

struct RouteBadge {
    QPointF center{};
    const TargetProof* target = nullptr;
};

/// In a crowd, only goals without a route get a badge.
std::vector<RouteBadge> badgesIn(const RouteSurvey& survey, const ViewTransform& transform, const ObjectIds& selection)
{
    std::vector<RouteBadge> missed;
    std::vector<RouteBadge> reached;
    const Rect visible = transform.visible();
    for (const TargetProof& target : survey.map->targets) {
        const bool isReached = target.outcome == Outcome::Reached;
        if (!target.isGoal || !target.box.intersects(visible) || (isReached ? reached : missed).size() >= mostBadges)
            continue;
        // That of a selected object keeps clear of its handles.
        const QPointF aside = std::ranges::binary_search(selection, target.id) ? QPointF(16, 14) : QPointF(4, 2);
        (isReached ? reached : missed).push_back({transform.toScreen(target.box).bottomRight() + aside, &target});
    }
    if (reached.size() < mostBadges)
        missed.insert(missed.begin(), reached.begin(), reached.end());
    return missed;
}

void paintBadge(QPainter& painter, const RouteBadge& badge)
{
    const bool isReached = badge.target->outcome == Outcome::Reached;
    const bool sure = badge.target->outcome != Outcome::Unknown;
    const QPointF at = badge.center;
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(isReached ? 0x1c9a52 : sure ? 0xe02848 : 0xc08000));
    painter.drawEllipse(at, badgeRadius, badgeRadius);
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
    for (std::size_t index = 0; index < alarms.size(); ++index) {
        const Alarm& alarm = alarms[index];
        if (alarm.problem.file != context.open.file() || !alarm.place)
            continue;
        const QColor color(alarm.problem.severity == Severity::Error ? 0xff4868 : 0xffb020);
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
        // The number leads to the finding's row in the Routes dock.
        paintPlate(painter, box.topLeft() - QPointF(1, 2), QString::number(index + 1), color, 0x20202a);
    }
}

void paintRoutes(const OverlayContext& context, GameState& game)
{
    paintJumpArcs(context, game);
    if (!game.survey)
        return;
    const ObjectIds& selection = context.open.editor().selection();
    if (const TargetProof* chosen = selection.size() == 1 ? game.survey->map->find(selection.front()) : nullptr) {
        for (const std::vector<Point>& path : chosen->route.pathsIn(context.open.file()))
            paintEdgedLine(context.painter, context.transform.toScreen(path),
                           chosen->outcome == Outcome::Reached ? 0x7dffb0 : 0xff4868);
        if (const auto jump = chosen->route.tightestJump(); jump && jump->map == context.open.file())
            paintPlate(context.painter, context.transform.toScreen(jump->from) + QPointF(-8, 24),
                       Tr::tr("Hardest jump: %1 ms").arg(jump->milliseconds()), 0x7dffb0, 0x20202a);
    }
    for (const RouteBadge& badge : badgesIn(*game.survey, context.transform, selection))
        paintBadge(context.painter, badge);
}

ObjectId routeBadgeAt(const MapView& view, const GameState& game, QPointF screen)
{
    const auto& survey = game.survey;
    if (!survey)
        return ObjectId::None;
    for (const RouteBadge& badge : badgesIn(*survey, view.viewTransform(), view.openMap()->editor().selection())) {
        if (badge.target->outcome == Outcome::Reached && length(toPoint(badge.center - screen)) <= badgeRadius)
            return badge.target->id;
    }
    return ObjectId::None;
}

} // namespace sightline::ui
