#include "core/objects/tools/placing_tool.h"

#include "core/base/text.h"
#include "core/geometry/object_geometry.h"
#include "core/model/resolve.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/tools/picking.h"

namespace sightline {

void PlacingTool::press(const PointerEvent& event)
{
    m_pointer = event;
    m_pressed.reset();
    m_dragging = false;
    if (event.button == Button::Left && allowed(m_editor, planAt(event).map([](const Plan&) {})))
        m_pressed = event.scene;
}

void PlacingTool::move(const PointerEvent& event)
{
    m_pointer = event;
    m_dragging = m_pressed && (m_dragging || isDrag(*m_pressed, event));
}

void PlacingTool::release(const PointerEvent& event)
{
    if (event.button != Button::Left || !m_pressed)
        return;
    move(event);
    const Result<Plan> planned = planAt(event);
    m_pressed.reset();
    if (!planned)
        return m_editor.notice.notify(planned.error().message);
    m_lastPlaced = planned->objects.front().position;
    place(planned->objects);
}

void PlacingTool::doubleClick(const PointerEvent& event)
{
    const Result<Plan> planned = planAt(event);
    if (!planned || planned->objects.front().position != m_lastPlaced)
        press(event);
}

void PlacingTool::leave()
{
    if (!m_pressed)
        m_pointer.reset();
}

bool PlacingTool::key(Key key, Modifiers /*modifiers*/)
{
    return key == Key::Escape && std::exchange(m_pressed, std::nullopt).has_value();
}

Overlay PlacingTool::overlay(const Rect& /*view*/, double /*zoom*/) const
{
    if (!m_pointer)
        return {.pointer = PointerShape::Cross};
    Result<Plan> planned = planAt(*m_pointer);
    if (!planned)
        return {.pointer = PointerShape::Forbidden};
    Overlay overlay{.paths = std::move(planned->guides),
                    .ghostOffset = placingOffset(m_editor, m_pointer->parallaxCenter),
                    .pointer = PointerShape::Cross};
    for (const Object& object : planned->objects) {
        overlay.paths.push_back(
            outlinePath(m_editor.map(), {&object, {}, overlay.ghostOffset}, Overlay::Role::Preview));
        if (isTileObject(object) || object.shape == Shape::Text)
            overlay.ghostObjects.push_back(object);
    }
    if (!planned->caption.empty())
        overlay.labels.push_back({m_pointer->scene, planned->caption});
    return overlay;
}

Snapped PlacingTool::snap(const PointerEvent& event, Point scene, const Rect& extent) const
{
    return snapped(m_editor, event,
                   {scene, placingOffset(m_editor, event.parallaxCenter), event.modifiers.control, extent});
}

Snapped PlacingTool::snapAround(const PointerEvent& event, Point scene, Object object) const
{
    const Projection projection(m_editor.map().grid);
    object.position = {};
    const Rect extent = objectBounds(m_editor.map(), projection, object).translated(projection.toScene({}) * -1);
    return snap(event, scene - extent.center(), extent);
}

PlacingTool::Plan PlacingTool::planDrawn(const PointerEvent& event, Point dragStart, Object object) const
{
    // A text stands upright, so its sides count in the scene.
    const Projection projection(m_editor.map().grid);
    const bool upright = object.shape == Shape::Text;
    const auto place = [&](const Snapped& at) { return upright ? projection.toScene(at.position) : at.position; };
    Snapped end = snap(event, event.scene);
    const Point from = place(snap(event, dragStart));
    Point span = place(end) - from;
    const Point least = leastSides(m_editor, event.modifiers.control);
    const Point toPointer =
        projection.toMapPixel(event.scene - placingOffset(m_editor, event.parallaxCenter)) - end.position;
    span = {span.x != 0 ? span.x : std::copysign(least.x, toPointer.x),
            span.y != 0 ? span.y : std::copysign(least.y, toPointer.y)};
    if (event.modifiers.shift) {
        const double side = std::max(std::abs(span.x), std::abs(span.y));
        span = {std::copysign(side, span.x), std::copysign(side, span.y)};
    }
    const Rect box = Rect::spanning(event.modifiers.alt ? from - span : from, from + span);
    object.position = tidy(upright ? projection.toMapPixel(box.topLeft()) : box.topLeft());
    object.size = {tidy(box.width), tidy(box.height)};
    return Plan{
        {object}, std::move(end.guides), formatNumber(object.size.width) + " × " + formatNumber(object.size.height)};
}

Result<PlacingTool::Plan> PlacingTool::planAt(const PointerEvent& event) const
{
    return checkCanPlace(m_editor).and_then([&] { return plan(event, m_dragging ? m_pressed : std::nullopt); });
}

} // namespace sightline
