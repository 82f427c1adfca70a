#include "core/objects/tools/polygon_tool.h"

#include "core/base/words.h"
#include "core/objects/paths.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/tools/picking.h"

namespace sightline {

PolygonTool::PolygonTool(Editor& editor, ObjectId owner) : m_editor(editor), m_owner(owner)
{
    if (const auto bounds = boundsOfObjects(editor.map(), {owner}))
        m_points.push_back({.scene = bounds->center()});
}

void PolygonTool::press(const PointerEvent& event)
{
    m_pointer = event;
    if (event.button != Button::Left)
        return finish(Shape::Polyline);
    if (wouldClose(event))
        return finish(Shape::Polygon);
    const Snapped point = pointFor(event);
    if (allowed(m_editor, checkCanPlace(m_editor)) && (m_points.empty() || m_points.back().scene != point.scene))
        m_points.push_back(point);
}

void PolygonTool::doubleClick(const PointerEvent& event)
{
    if (m_points.size() >= 2 && pointFor(event).position == m_points.back().position)
        finish(Shape::Polyline);
    else if (!m_points.empty())
        press(event);
}

bool PolygonTool::key(Key key, Modifiers /*modifiers*/)
{
    if (m_points.size() <= fixedPoints())
        return !m_points.empty() && key != Key::Escape;
    if (key == Key::Enter)
        finish(Shape::Polyline);
    else if (key == Key::Backspace || key == Key::Delete)
        m_points.pop_back();
    else if (key == Key::Escape)
        cancel();
    else
        return false;
    return true;
}

Overlay PolygonTool::overlay(const Rect& /*view*/, double /*zoom*/) const
{
    Overlay overlay{.pointer = checkCanPlace(m_editor) ? PointerShape::Cross : PointerShape::Forbidden};
    Overlay::Path line{.closed = m_pointer && wouldClose(*m_pointer)};
    for (const Snapped& point : m_points) {
        overlay.handles.push_back({point.scene, true, line.closed && line.points.empty()});
        line.points.push_back(point.scene);
    }
    if (m_pointer && !line.closed) {
        Snapped next = pointFor(*m_pointer);
        line.points.push_back(next.scene);
        overlay.paths = std::move(next.guides);
    }
    if (!line.points.empty())
        overlay.paths.push_back(std::move(line));
    return overlay;
}

Snapped PolygonTool::pointFor(const PointerEvent& event) const
{
    // On the grid, a path runs where the owner's middle would be, so that a level patrol stays level.
    const Point offset = m_owner != ObjectId::None && !m_points.empty()
                             ? m_points.front().scene - Projection(m_editor.map().grid).toScene({})
                             : placingOffset(m_editor, event.parallaxCenter);
    return snapped(m_editor, event, {event.scene, offset, event.modifiers.control});
}

bool PolygonTool::wouldClose(const PointerEvent& event) const
{
    return m_points.size() >= 3 && (length(event.scene - m_points.front().scene) * event.zoom <= pointerReach + 1 ||
                                    pointFor(event).scene == m_points.front().scene);
}

void PolygonTool::finish(Shape shape)
{
    const std::vector<Snapped> points = std::exchange(m_points, {});
    if (m_owner != ObjectId::None)
        m_editor.toolFinished.notify();
    if (points.size() < 2)
        return;
    if (m_owner != ObjectId::None) {
        std::vector<Point> scene(points.size());
        std::ranges::transform(points, scene.begin(), &Snapped::scene);
        m_editor.edit(Words::tr("Draw Path"), [&](Map& map) {
            return checkUnlocked(map, {m_owner}).and_then([&] {
                return givePath(map, m_editor.document().project(), m_owner, scene, shape);
            });
        });
        return;
    }
    Object object{.position = points.front().position, .shape = shape};
    for (const Snapped& point : points)
        object.points.edit().push_back(tidy(point.position - object.position));
    placeObject(m_editor, shape == Shape::Polygon ? Words::tr("Place Polygon") : Words::tr("Place Polyline"), object);
}

} // namespace sightline
