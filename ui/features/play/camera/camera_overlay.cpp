#include "ui/common/theme.h"
#include "ui/features/play/game_state.h"
#include "ui/features/play/play_overlays.h"

#include <QPainter>

namespace sightline::ui {
namespace {

constexpr std::array<QRgb, 4> screenColors{0x7fd4ff, 0xff9ad5, 0x9df0a0, 0xc9b0ff};

/// On whole pixels, and cut to a little more than the view: a dashed line of a million pixels is slow to draw.
QRect frameOnView(const OverlayContext& context, const Rect& scene)
{
    const QRectF view = QRectF(context.view.viewport()->rect()).adjusted(-40, -40, 40, 40);
    return (context.transform.toScreen(scene).adjusted(0, 0, 1e-3, 1e-3) & view).toRect();
}

/// Whether much may be drawn outside the map's bounds.
bool spillsOver(const Map& map)
{
    return map.grid.infinite || std::ranges::any_of(placedLayers(map), [](const PlacedLayer& placed) {
               return placed.visible && (placed.layer->as<ImageLayer>() || placed.parallax != Point{1, 1});
           });
}

bool hasFrame(GameState& game)
{
    return game.player() && (game.hasLearnt() || game.settings().view);
}

} // namespace

void paintCameraFrame(const OverlayContext& context, GameState& game)
{
    if (!hasFrame(game))
        return;
    QPainter& painter = context.painter;
    painter.setRenderHint(QPainter::Antialiasing, false);
    const Settings& settings = game.settings();
    const Framing framing = game.framing();
    const QRect frame = frameOnView(context, framing.frame);

    // What another screen shows is dimmed less.
    QRegion outside = QRegion(context.view.viewport()->rect()) - frame;
    if (game.hasStandIn()) // It stands in every map of most games, whose art is not to be edited in the dark.
        outside = {};
    else if (!spillsOver(context.open.map())) // The backdrop keeps the colour of the theme.
        outside &= frameOnView(context, game.extent());
    for (const QRect& part : outside)
        painter.fillRect(part, QColor(12, 14, 24, settings.screens.empty() ? 0 : 40));
    for (const Screen& screen : settings.screens)
        outside -= frameOnView(context, frameOnScreen(framing.frame, screen, framing.bounds));
    for (const QRect& part : outside)
        painter.fillRect(part, QColor(12, 14, 24, settings.screens.empty() ? 96 : 64));

    for (std::size_t index = 0; const Screen& screen : settings.screens) {
        painter.setPen(QPen(QColor(screenColors[index++ % screenColors.size()]), 1));
        painter.drawRect(frameOnView(context, frameOnScreen(framing.frame, screen, framing.bounds)));
    }
    painter.setPen(QPen(theme().camera, 1, Qt::DashLine));
    if (framing.rule.deadZone)
        painter.drawRect(frameOnView(context, framing.rule.deadZone->translated(framing.frame.center())));
    if (settings.camera.bounds || framing.bounds != framing.rule.bounds)
        painter.drawRect(frameOnView(context, framing.bounds));
    painter.setPen(QPen(theme().camera, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(frame);
}

void paintCameraCaptions(const OverlayContext& context, GameState& game)
{
    if (!hasFrame(game))
        return;
    const Settings& settings = game.settings();
    const Framing framing = game.framing();
    const int row = context.painter.fontMetrics().height() + 4;
    if (const QRect frame = frameOnView(context, framing.frame);
        frame.width() > 110 && frame.intersects(context.view.viewport()->rect())) {
        const QString words =
            framingWarnings(framing.rule).empty() ? Tr::tr("%1 × %2") : Tr::tr("%1 × %2: larger than the map");
        // It stays in view where the frame's corner does not.
        const QPoint corner(std::max(frame.left() - 1, 0), std::max(frame.top() + 1, row - 2));
        paintPlateIfFree(context, {corner, corner + QPoint(0, row)},
                         words.arg(settings.viewSize().width).arg(settings.viewSize().height), theme().camera);
    }
    for (std::size_t index = 0; const Screen& screen : settings.screens) {
        const QRect frame = frameOnView(context, frameOnScreen(framing.frame, screen, framing.bounds));
        // Each name has a row of its own, since two screens may be nearly as wide.
        if (const int raised = static_cast<int>(index) * row; frame.height() > raised + 40) {
            paintPlateIfFree(context, {frame.bottomLeft() + QPoint(0, 1 - raised)}, screenName(screen).simplified(),
                             screenColors[index % screenColors.size()]);
        }
        ++index;
    }
}

} // namespace sightline::ui
