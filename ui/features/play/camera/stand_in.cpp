#include "ui/features/play/camera/stand_in.h"

#include "core/objects/tools/picking.h"
#include "core/play/appearance.h"
#include "ui/common/theme.h"
#include "ui/features/play/play_overlays.h"

#include <QApplication>
#include <QColor>
#include <QEvent>
#include <QMouseEvent>
#include <QPen>
#include <QRectF>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace sightline::ui {
namespace {

/// Nothing while the player is shown at its own object.
std::optional<Rect> standInBox(GameState& game)
{
    const auto player = game.hasStandIn() || game.entrance() ? game.player() : std::nullopt;
    return player ? std::optional(player->body) : std::nullopt;
}

/// Never too small to be seen or caught.
QRectF gripOf(const ViewTransform& transform, const Rect& box)
{
    constexpr double least = 12;
    const QRectF shown = transform.toScreen(box);
    const double width = std::max(shown.width(), least);
    const double height = std::max(shown.height(), width * 4 / 3);
    return {shown.center().x() - width / 2, shown.bottom() - height, width, height};
}

void paintStandIn(const OverlayContext& context, GameState& game)
{
    const auto box = standInBox(game);
    if (!box)
        return;
    const QRectF grip = gripOf(context.transform, *box);
    context.painter.setPen(QPen(theme().camera, 1.5));
    context.painter.setBrush(QColor(12, 14, 24, 110));
    context.painter.drawRoundedRect(grip.adjusted(-3, -3, 3, 3), 4, 4);
    context.room.addBadge(toRect(grip.adjusted(-3, -3, 3, 3)));
    const Map& map = context.open.map();
    const Rect figure =
        Rect::spanning(context.transform.toScene(grip.topLeft()), context.transform.toScene(grip.bottomRight()));
    context.painter.setTransform(context.transform.matrix(), true);
    context.open.renderer().paintObjects(context.painter, map, std::array{standInOn(map, figure)});
}

/// It often stands on the object that marks the start. So a mere click goes on to the tool, and what is selected there
/// is dragged in its place.
class StandInDrag {
public:
    StandInDrag(Workbench& bench, Games& games, std::function<bool()> isShown)
        : m_bench(bench), m_games(games), m_isShown(std::move(isShown))
    {}

    bool intercept(QEvent& event)
    {
        const auto* mouse = dynamic_cast<QMouseEvent*>(&event);
        if (event.type() == QEvent::FocusOut)
            m_press.reset();
        if (!mouse)
            return false;
        const PointerEvent at = m_bench.canvas().pointerEvent(mouse->position(), Button::Left, mouse->modifiers());
        GameState& game = m_games.current();
        if (event.type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
            const auto box = mayGrab(*mouse, at) ? standInBox(game) : std::nullopt;
            const bool isOnIt =
                box &&
                gripOf(m_bench.canvas().viewTransform(), *box).adjusted(-3, -3, 3, 3).contains(mouse->position());
            m_press = isOnIt ? std::optional(Press{at, box->center()}) : std::nullopt;
            return isOnIt;
        }
        if (!m_press)
            return false;
        const Point by = at.scene - m_press->at.scene;
        m_press->hasMoved = m_press->hasMoved || length(by) * at.zoom > QApplication::startDragDistance() / 2.0;
        if (m_press->hasMoved)
            game.dragStandInTo(m_press->center + by);
        if (event.type() == QEvent::MouseButtonRelease)
            letGo(game, std::exchange(m_press, std::nullopt).value_or(Press()));
        m_games.announce();
        return true;
    }

private:
    struct Press {
        PointerEvent at{};
        Point center{};
        bool hasMoved = false;
    };

    [[nodiscard]] bool mayGrab(const QMouseEvent& mouse, const PointerEvent& at) const
    {
        const ToolRow* tool = m_bench.tools().current();
        if (!m_isShown() || m_bench.canvas().camera() || m_bench.canvas().isAboutToPan() ||
            mouse.modifiers() != Qt::NoModifier || !tool || tool->id != "tool.select" ||
            !m_games.current().hasStandIn())
            return false;
        const Editor& editor = m_bench.editor();
        return std::ranges::none_of(objectsAt(editor, at), [&](const auto& hit) {
            return std::ranges::binary_search(editor.selection(), hit.object->id);
        });
    }

    void letGo(GameState& game, const Press& press) const
    {
        if (press.hasMoved)
            return game.dropStandIn();
        if (const auto tool = m_bench.current()->tool()) {
            tool->press(press.at);
            tool->release(press.at);
        }
    }

    Workbench& m_bench;
    Games& m_games;
    std::function<bool()> m_isShown;
    std::optional<Press> m_press;
};

} // namespace

void addStandIn(Workbench& bench, Games& games, const std::function<bool()>& isShown)
{
    bench.canvas().addOverlay(depth::badges + 2, [&games, isShown](const OverlayContext& context) {
        if (isShown() && !context.view.camera())
            paintStandIn(context, games.of(context.open));
    });
    auto& drag = bench.make<StandInDrag>(bench, games, isShown);
    bench.canvas().addInterceptor([&drag](QEvent& event) { return drag.intercept(event); });
}

} // namespace sightline::ui
