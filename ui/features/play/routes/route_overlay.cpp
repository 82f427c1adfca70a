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
    const Reach::Target* target = nullptr;
};

/// In a crowd, only entities without a route get a badge.
std::vector<RouteBadge> badgesIn(const RouteSurvey& survey, const ViewTransform& transform, const ObjectIds& selection)
{
    std::vector<RouteBadge> missed;
    std::vector<RouteBadge> reached;
    const Rect visible = transform.visible();
    for (std::size_t index = 0; index < survey.boxes.size() && missed.size() < mostBadges; ++index) {
        const Reach::Target& target = survey.reach.targets()[index];
        if (!survey.boxes[index].intersects(visible) || (target.reached && reached.size() >= mostBadges))
            continue;
        // That of a selected object keeps clear of its handles.
        const QPointF aside = std::ranges::binary_search(selection, target.id) ? QPointF(16, 14) : QPointF(4, 2);
        (target.reached ? reached : missed)
            .push_back({transform.toScreen(survey.boxes[index]).bottomRight() + aside, &target});
    }
    if (reached.size() < mostBadges)
        missed.insert(missed.begin(), reached.begin(), reached.end());
    return missed;
}

void paintBadge(QPainter& painter, const RouteBadge& badge, bool sure)
{
    const QPointF at = badge.center;
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(badge.target->reached ? 0x1c9a52 : sure ? 0xe02848 : 0xc08000));
    painter.drawEllipse(at, badgeRadius, badgeRadius);
    painter.setBrush(Qt::white);
    if (badge.target->reached) {
        painter.drawPolygon(QPolygonF({at + QPointF(-1.7, -2.7), at + QPointF(2.8, 0), at + QPointF(-1.7, 2.7)}));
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
    if (const auto& survey = game.survey)
        paintShade(context, survey->reachableShade);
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

void paintRoutes(const OverlayContext& context, GameState& game)
{
    paintJumpArcs(context, game);
    if (!game.survey)
        return;
    const Reach& reach = game.survey->reach;
    context.painter.setOpacity(game.survey->revision == game.revision() ? 1 : 0.4);
    const ObjectIds& selection = context.open.editor().selection();
    if (const auto* chosen = selection.size() == 1 ? reach.target(selection.front()) : nullptr;
        chosen && chosen->reached) {
        QPolygonF line = context.transform.toScreen(reach.path(*chosen));
        paintEdgedLine(context.painter, line.translated(toQt(game.survey->start * context.transform.zoom)), 0x7dffb0);
    }
    for (const RouteBadge& badge : badgesIn(*game.survey, context.transform, selection))
        paintBadge(context.painter, badge, reach.outcome() == Reach::Outcome::Complete);
}

ObjectId routeBadgeAt(const MapView& view, const GameState& game, QPointF screen)
{
    const auto& survey = game.survey;
    if (!survey)
        return ObjectId::None;
    for (const RouteBadge& badge : badgesIn(*survey, view.viewTransform(), view.openMap()->editor().selection())) {
        if (badge.target->reached && length(toPoint(badge.center - screen)) <= badgeRadius)
            return badge.target->id;
    }
    return ObjectId::None;
}

} // namespace sightline::ui
