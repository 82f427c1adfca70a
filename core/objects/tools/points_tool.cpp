#include "core/objects/tools/points_tool.h"

#include "core/base/words.h"
#include "core/geometry/polygon.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/tools/picking.h"
#include "core/objects/tools/snapping.h"

namespace sightline {
namespace {

bool changesPointCounts(const ChangeSet& changes)
{
    return std::ranges::any_of(changes.objects, [](const ChangeSet::ObjectChange& change) {
        return change.before && change.after && change.before->points.size() != change.after->points.size();
    });
}

} // namespace

PointsTool::PointsTool(Editor& editor)
    : m_editor(editor), m_listening{
                            editor.selectionChanged.connect([this] { m_chosen.clear(); }),
                            editor.document().changed.connect([this](const ChangeSet& changes, const Snapshot&) {
                                if (changesPointCounts(changes))
                                    m_chosen.clear();
                            })}
{}

void PointsTool::press(const PointerEvent& event)
{
    cancel();
    m_parallaxCenter = event.parallaxCenter;
    if (event.button == Button::Left)
        m_state = Pressed{event};
}

void PointsTool::move(const PointerEvent& event)
{
    m_pointer = event;
    m_parallaxCenter = event.parallaxCenter;
    if (const auto* pressed = std::get_if<Pressed>(&m_state); pressed && isDrag(pressed->at.scene, event)) {
        const PointerEvent at = pressed->at;
        if (const auto node = nodeAt(at); !node) {
            m_state = Banding{at.scene};
        } else if (allowed(m_editor, checkUnlocked(m_editor.map(), m_editor.selection()))) {
            if (!isChosen(node->ref))
                m_chosen = {node->ref};
            m_state = Moving{*node, node->at - at.scene};
            m_drag.begin(m_editor.document());
        } else {
            m_state = Idle{};
        }
    }
    if (auto* banding = std::get_if<Banding>(&m_state)) {
        banding->to = event.scene;
    } else if (const auto* moving = std::get_if<Moving>(&m_state)) {
        Snapped to =
            snapped(m_editor, event,
                    {event.scene + moving->grip, moving->grabbed.layerOffset, event.modifiers.control, {}, true});
        m_guides = std::move(to.guides);
        m_editor.drag(m_drag, Words::tr("Move Points"),
                      [&](Map& map) { movePoints(map, m_chosen, to.scene - moving->grabbed.at); });
    }
}

void PointsTool::release(const PointerEvent& event)
{
    if (event.button != Button::Left)
        return;
    move(event);
    const auto state = std::exchange(m_state, Idle{});
    m_guides.clear();
    m_drag.keep();
    if (const auto* pressed = std::get_if<Pressed>(&state)) {
        click(pressed->at);
    } else if (const auto* banding = std::get_if<Banding>(&state)) {
        const Rect band = Rect::spanning(banding->from, banding->to);
        if (nodes().empty())
            return m_editor.select(objectsTouching(m_editor, band, event.parallaxCenter));
        PointRefs points = event.modifiers.shift || event.modifiers.control ? m_chosen : PointRefs{};
        for (const Node& node : nodes()) {
            if (band.contains(node.at))
                points.push_back(node.ref);
        }
        choose(std::move(points));
    }
}

void PointsTool::doubleClick(const PointerEvent& event)
{
    const auto edge = event.button == Button::Left && !nodeAt(event) ? edgeAt(event) : std::nullopt;
    if (!edge)
        return press(event);
    const Point along = edge->next.value_or(edge->at) - edge->at;
    const Point toPointer = event.scene - edge->at;
    const double share = (toPointer.x * along.x + toPointer.y * along.y) / std::pow(length(along), 2);
    const PointRef added{edge->ref.object, edge->ref.index + 1};
    const bool done = editSelection(m_editor, Words::tr("Add Point"), [&](Map& map, const ObjectIds&) {
        const Point scene = edge->at + along * share - edge->layerOffset;
        insertPoint(map, added, frameOf(map, *map.findObject(added.object)).toLocal(scene));
        return Status{};
    });
    if (done)
        m_chosen = {added};
}

bool PointsTool::key(Key key, Modifiers modifiers)
{
    if (!std::holds_alternative<Idle>(m_state)) {
        if (key == Key::Escape)
            cancel();
        return true;
    }
    if (m_chosen.empty())
        return false;
    if (const auto by = nudgeFor(m_editor.map().grid, key, modifiers)) {
        editSelection(m_editor, Words::tr("Move Points"), [this, step = *by](Map& map, const ObjectIds&) {
            movePoints(map, m_chosen, sceneVector(Projection(map.grid), step));
            return Status{};
        });
    } else if (key == Key::Delete || key == Key::Backspace) {
        editSelection(m_editor, Words::tr("Delete Points"),
                      [&](Map& map, const ObjectIds&) { return removePoints(map, m_chosen); });
    } else {
        m_chosen.clear();
    }
    return true;
}

void PointsTool::cancel()
{
    m_state = Idle{};
    m_guides.clear();
    m_drag.cancel();
}

Overlay PointsTool::overlay(const Rect& view, double /*zoom*/) const
{
    constexpr std::size_t mostHandles = 5000;
    Overlay overlay{.paths = m_guides};
    for (const Node& node : nodes()) {
        if (view.contains(node.at) && overlay.handles.size() < mostHandles)
            overlay.handles.push_back({node.at, true, isChosen(node.ref)});
    }
    if (const auto* banding = std::get_if<Banding>(&m_state))
        overlay.paths.push_back(boxPath(Rect::spanning(banding->from, banding->to), Overlay::Role::RubberBand));
    else if (std::holds_alternative<Moving>(m_state) || (m_pointer && nodeAt(*m_pointer)))
        overlay.pointer = PointerShape::Move;
    else if (m_pointer && edgeAt(*m_pointer))
        overlay.pointer = PointerShape::Cross;
    return overlay;
}

std::vector<PointsTool::Node> PointsTool::nodes() const
{
    const Map& map = m_editor.map();
    std::vector<Node> found;
    for (const PlacedObject& placed : shownObjects(shownObjectLayers(map, m_parallaxCenter), m_editor.selection())) {
        if (!hasPoints(*placed.object))
            continue;
        const ObjectFrame frame = frameOf(map, *placed.object, placed.offset);
        const std::vector<Point>& points = placed.object->points;
        for (std::size_t index = 0; index < points.size(); ++index) {
            found.push_back({{placed.object->id, index}, frame.toScene(points[index]), placed.offset});
            if (index + 1 < points.size() || placed.object->shape == Shape::Polygon)
                found.back().next = frame.toScene(points[(index + 1) % points.size()]);
        }
    }
    return found;
}

std::optional<PointsTool::Node> PointsTool::nodeAt(const PointerEvent& event) const
{
    const std::vector<Node> all = nodes();
    const auto distance = [&](const Node& node) { return length(node.at - event.scene) * event.zoom; };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) <= pointerReach + 1 ? std::optional(*nearest) : std::nullopt;
}

std::optional<PointsTool::Node> PointsTool::edgeAt(const PointerEvent& event) const
{
    for (const Node& node : nodes()) {
        if (node.next && distanceToSegment(event.scene, node.at, *node.next) * event.zoom <= pointerReach)
            return node;
    }
    return std::nullopt;
}

void PointsTool::choose(PointRefs points)
{
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    m_chosen = std::move(points);
}

void PointsTool::click(const PointerEvent& event)
{
    PointRefs points = event.modifiers.shift || event.modifiers.control ? m_chosen : PointRefs{};
    if (const auto node = nodeAt(event)) {
        if (std::erase(points, node->ref) == 0)
            points.push_back(node->ref);
    } else if (const auto edge = edgeAt(event)) {
        const std::size_t count = m_editor.map().findObject(edge->ref.object)->points.size();
        points.insert(points.end(), {edge->ref, {edge->ref.object, (edge->ref.index + 1) % count}});
    } else {
        const auto hits = objectsAt(m_editor, event);
        const auto shape = std::ranges::find_if(hits, [](const PlacedObject& hit) { return hasPoints(*hit.object); });
        if (shape != hits.end())
            m_editor.select({shape->object->id});
        else if (m_chosen.empty())
            m_editor.select({});
        points.clear();
    }
    choose(std::move(points));
}

} // namespace sightline
