#include "ui/canvas/play/play_overlays.h"
#include "ui/common/theme.h"
#include "ui/workspace/play/game_state.h"

#include <QPainter>

namespace sightline::ui {
namespace {

constexpr QRgb plateInk = 0x20202a;

/// On whole pixels, and cut to a little more than the view: a dashed line of a million pixels is slow to draw.
QRect frameOnView(const OverlayContext& context, const Rect& scene)
{
    const QRectF view = QRectF(context.view.viewport()->rect()).adjusted(-40, -40, 40, 40);
    return (context.transform.toScreen(scene).adjusted(0, 0, 1e-3, 1e-3) & view).toRect();
}

void paintOtherScreens(const OverlayContext& context, const Framing& framing)
{
    constexpr std::array<QRgb, 4> colors{0x7fd4ff, 0xff9ad5, 0x9df0a0, 0xc9b0ff};
    QPainter& painter = context.painter;
    std::size_t index = 0;
    for (const Screen& screen : context.open.document().settings().screens) {
        const QColor color(colors[index % colors.size()]);
        const QRect frame = frameOnView(context, frameOnScreen(framing.frame, screen, framing.bounds));
        painter.setPen(QPen(color, 1));
        painter.drawRect(frame);
        // Each name has a row of its own, since two screens may be nearly as wide.
        const int raised = static_cast<int>(index++) * (painter.fontMetrics().height() + 4);
        if (frame.height() > raised + 40)
            paintPlate(painter, frame.bottomLeft() + QPoint(0, 1 - raised), toQt(screen.name).simplified(), color,
                       plateInk);
    }
}

} // namespace

QRectF paintPlate(QPainter& painter, QPointF corner, const QString& text, const QColor& plate, const QColor& ink)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QRectF box(corner.x(), corner.y() - metrics.height() - 2, metrics.horizontalAdvance(text) + 12,
                     metrics.height() + 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.restore();
    return box;
}

void paintCameraFrame(const OverlayContext& context)
{
    GameState& game = gameOf(context.open);
    if (game.cast().player() == ObjectId::None)
        return;
    QPainter& painter = context.painter;
    painter.setRenderHint(QPainter::Antialiasing, false);
    const Settings& settings = context.open.document().settings();
    const Framing framing = game.framing();
    const QRect frame = frameOnView(context, framing.frame);

    // What another screen shows is dimmed less.
    QRegion outside = QRegion(context.view.viewport()->rect()) - frame;
    if (!context.open.map().grid.infinite) // The backdrop keeps the colour of the theme.
        outside &= frameOnView(context, mapBounds(context.open.map()));
    for (const QRect& part : outside)
        painter.fillRect(part, QColor(12, 14, 24, settings.screens.empty() ? 0 : 40));
    for (const Screen& screen : settings.screens)
        outside -= frameOnView(context, frameOnScreen(framing.frame, screen, framing.bounds));
    for (const QRect& part : outside)
        painter.fillRect(part, QColor(12, 14, 24, settings.screens.empty() ? 96 : 64));

    paintOtherScreens(context, framing);
    painter.setPen(QPen(theme().camera, 1, Qt::DashLine));
    if (framing.rule.deadZone)
        painter.drawRect(frameOnView(context, framing.rule.deadZone->translated(framing.frame.center())));
    if (settings.camera.bounds || framing.bounds != framing.rule.bounds)
        painter.drawRect(frameOnView(context, framing.bounds));
    painter.setPen(QPen(theme().camera, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(frame);
    if (frame.width() > 110) {
        paintPlate(painter, frame.topLeft() - QPoint(1, -1),
                   Tr::tr("%1 × %2").arg(settings.view.width).arg(settings.view.height), theme().camera, plateInk);
    }
}

} // namespace sightline::ui
