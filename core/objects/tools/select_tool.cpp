#include "core/objects/tools/select_tool.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/objects/paths.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/tools/picking.h"
#include "core/objects/tools/snapping.h"
#include "core/objects/transforms.h"

#include <numbers>

namespace sightline {
namespace {

double degreesOf(Point vector)
{
    return std::atan2(vector.y, vector.x) * 180 / std::numbers::pi;
}

void explainLockAt(Editor& editor, const PointerEvent& event)
{
    if (const auto hits = objectsAt(editor, event, Locked::Include); !hits.empty())
        allowed(editor, checkUnlocked(editor.map(), {hits.front().object->id}));
}

} // namespace

void SelectTool::press(const PointerEvent& event)
{
    m_parallaxCenter = event.parallaxCenter;
    cancel();
    if (event.button == Button::Left)
        m_state = Pressed{event, m_handles.handleAt(event)};
}

void SelectTool::move(const PointerEvent& event)
{
    m_pointer = event;
    m_parallaxCenter = event.parallaxCenter;
    if (const auto* pressed = std::get_if<Pressed>(&m_state); pressed && isDrag(pressed->at.scene, event))
        startDrag(Pressed(*pressed));
    if (auto* banding = std::get_if<Banding>(&m_state))
        banding->to = event.scene;
    else if (auto* moving = std::get_if<Moving>(&m_state))
        drag(*moving, event);
    else if (const auto* resizing = std::get_if<Resizing>(&m_state))
        drag(*resizing, event);
    else if (const auto* rotating = std::get_if<Rotating>(&m_state))
        drag(*rotating, event);
}

void SelectTool::release(const PointerEvent& event)
{
    if (event.button != Button::Left)
        return;
    move(event);
    const auto state = std::exchange(m_state, Idle{});
    m_feedback = {};
    m_drag.keep();
    if (const auto* pressed = std::get_if<Pressed>(&state); pressed && !pressed->handle) {
        click(pressed->at);
    } else if (const auto* banding = std::get_if<Banding>(&state)) {
        ObjectIds ids = objectsTouching(m_editor, Rect::spanning(banding->from, banding->to), event.parallaxCenter);
        if (ids.empty())
            explainLockAt(m_editor,
                          {.scene = banding->from, .zoom = event.zoom, .parallaxCenter = event.parallaxCenter});
        if (banding->adds)
            ids.insert(ids.end(), m_editor.selection().begin(), m_editor.selection().end());
        m_editor.select(std::move(ids));
    }
}

void SelectTool::doubleClick(const PointerEvent& event)
{
    const auto hits = objectsAt(m_editor, event);
    const Modifiers& held = event.modifiers;
    if (event.button != Button::Left || hits.empty() || held.shift || held.control || held.alt)
        return press(event);
    auto target = std::ranges::find_if(hits, [&](const PlacedObject& hit) { return hit.object->id == m_cycledFrom; });
    if (target == hits.end())
        target = hits.begin();
    const ObjectId id = target->object->id;
    const bool isText = target->object->shape == Shape::Text;
    selectOnly(*target);
    m_lastClick.reset();
    (isText ? m_editor.textEditRequested : m_editor.renameRequested).notify(id);
}

bool SelectTool::key(Key key, Modifiers modifiers)
{
    if (!std::holds_alternative<Idle>(m_state)) {
        if (key == Key::Escape)
            cancel();
        return true;
    }
    if (m_editor.selection().empty())
        return false;
    const auto by = nudgeFor(m_editor.map().grid, key, modifiers);
    if (by) {
        editSelection(m_editor, Words::tr("Move"), [step = *by](Map& map, const ObjectIds& ids) {
            moveObjects(map, ids, step);
            return Status{};
        });
    } else if (key == Key::Escape) {
        m_editor.select({});
    }
    return by || key == Key::Escape;
}

void SelectTool::cancel()
{
    m_state = Idle{};
    m_feedback = {};
    m_drag.cancel();
}

Overlay SelectTool::overlay(const Rect& /*view*/, double zoom) const
{
    if (const auto* banding = std::get_if<Banding>(&m_state))
        return {.paths = {boxPath(Rect::spanning(banding->from, banding->to), Overlay::Role::RubberBand)}};
    if (!std::holds_alternative<Idle>(m_state) && !std::holds_alternative<Pressed>(m_state))
        return m_feedback;

    Overlay overlay;
    const auto pointed = m_pointer ? m_handles.handleAt(*m_pointer) : std::nullopt;
    const auto handles = m_handles.handles(zoom, m_parallaxCenter);
    for (const SelectionHandle& handle : handles) {
        const bool active = pointed && pointed->share == handle.share && pointed->rotates == handle.rotates;
        overlay.handles.push_back({handle.at, handle.rotates, active});
    }
    // One object has its own outline to hold the handles together.
    if (!handles.empty() && m_editor.selection().size() > 1)
        overlay.paths = {{{handles[0].at, handles[1].at, handles[2].at, handles[3].at}, true, Overlay::Role::Hover}};
    if (pointed) {
        overlay.pointer = pointed->pointer;
    } else if (const auto hits = m_pointer && !isCrowdAt(m_editor, *m_pointer) ? objectsAt(m_editor, *m_pointer)
                                                                               : std::vector<PlacedObject>{};
               !hits.empty()) {
        if (isSelected(hits.front()))
            overlay.pointer = PointerShape::Move;
        else
            overlay.paths.push_back(outlinePath(m_editor.map(), hits.front(), Overlay::Role::Hover));
    }
    return overlay;
}

void SelectTool::startDrag(const Pressed& pressed)
{
    const PointerEvent& at = pressed.at;
    const bool repeats = repeatsClick(at);
    m_lastClick.reset();
    m_state = Idle{};
    if (pressed.handle)
        return startHandleDrag(*pressed.handle, at);

    const Map& map = m_editor.map();
    std::vector<PlacedObject> hits = objectsAt(m_editor, at);
    if (at.modifiers.alt && !m_editor.selection().empty()) {
        hits = shownObjects(shownObjectLayers(map, at.parallaxCenter), {m_editor.selection().front()});
    } else if (const auto chosen = std::ranges::find_if(hits, [&](const auto& hit) { return isSelected(hit); });
               repeats && chosen != hits.end()) {
        hits = {*chosen}; // The user clicked down to it.
    }
    if (hits.empty() || at.modifiers.shift) {
        m_state = Banding{at.scene, at.scene, at.modifiers.shift || at.modifiers.control};
        return;
    }

    const PlacedObject grabbed = hits.front();
    if (!isSelected(grabbed))
        selectOnly(grabbed);
    if (!allowed(m_editor, checkUnlocked(map, m_editor.selection())))
        return;
    const Projection projection(map.grid);
    const Point origin = projection.toScene(grabbed.object->position);
    m_state = Moving{origin + grabbed.offset - at.scene, grabbed.object->position, grabbed.offset,
                     objectBounds(map, projection, *grabbed.object).translated(origin * -1),
                     withTheirPaths(map, m_editor.selection())};
    m_drag.begin(m_editor.document());
}

void SelectTool::startHandleDrag(const SelectionHandle& handle, const PointerEvent& at)
{
    const auto frame = m_handles.frame();
    if (!frame)
        return;
    const PlacedObject first = placedObjects(m_editor.map(), {m_editor.selection().front()}).front();
    const Point shift = m_handles.shift(at.parallaxCenter);
    if (handle.rotates) {
        const Point center = frame->at({0.5, 0.5});
        m_state = Rotating{center, shift, degreesOf(at.scene - shift - center),
                           m_editor.selection().size() == 1 ? first.object->rotation : 0};
    } else {
        m_state = Resizing{*frame, handle, handle.at - at.scene, shift, first.offset + shift};
    }
    m_drag.begin(m_editor.document());
}

void SelectTool::drag(Moving& moving, const PointerEvent& event)
{
    Snapped to = snapped(m_editor, event,
                         {event.scene + moving.grip, moving.layerOffset, event.modifiers.control, moving.extent, true});
    m_feedback = {.paths = std::move(to.guides),
                  .labels = {{event.scene, formatNumber(to.position.x) + ", " + formatNumber(to.position.y)}},
                  .pointer = PointerShape::Move};
    const Point by = to.position - moving.position;
    if (std::exchange(moving.by, by) != by)
        m_editor.drag(m_drag, Words::tr("Move"), [&](Map& map) { moveObjects(map, moving.objects, by); });
}

void SelectTool::drag(const Resizing& resizing, const PointerEvent& event)
{
    const ObjectIds& ids = m_editor.selection();
    const ObjectFrame& frame = resizing.frame;
    Snapped to =
        snapped(m_editor, event, {event.scene + resizing.grip, resizing.layerOffset, event.modifiers.alt, {}, true});
    const bool fromCenter = event.modifiers.shift;
    const Rect box =
        resizedBox(frame.box, resizing.handle.share, frame.toLocal(to.scene - resizing.shift),
                   leastSides(m_editor, event.modifiers.alt), fromCenter, event.modifiers.control || ids.size() > 1);
    m_feedback = {.paths = std::move(to.guides),
                  .labels = {{event.scene, formatNumber(tidy(box.width)) + " × " + formatNumber(tidy(box.height))}},
                  .pointer = resizing.handle.pointer};
    m_editor.drag(m_drag, Words::tr("Resize"), [&](Map& map) {
        if (ids.size() == 1)
            return resizeObject(map, ids.front(), box);
        const Point fixed = frame.at(fromCenter ? Point{0.5, 0.5} : Point{1, 1} - resizing.handle.share);
        scaleObjects(map, ids, fixed, (box.width + box.height) / (frame.box.width + frame.box.height));
    });
}

void SelectTool::drag(const Rotating& rotating, const PointerEvent& event)
{
    const double step = event.modifiers.shift ? 15 : 1;
    const double free =
        rotating.ownAngle + degreesOf(event.scene - rotating.shift - rotating.center) - rotating.fromAngle;
    const double angle = tidy(std::remainder(std::round(free / step) * step, 360));
    m_feedback = {.paths = {{{rotating.center + rotating.shift, event.scene}, false, Overlay::Role::Guide}},
                  .labels = {{event.scene, formatNumber(angle) + "°"}},
                  .pointer = PointerShape::Rotate};
    m_editor.drag(m_drag, Words::tr("Rotate"), [&](Map& map) {
        rotateObjects(map, m_editor.selection(), rotating.center, angle - rotating.ownAngle);
    });
}

void SelectTool::click(const PointerEvent& event)
{
    const auto hits = objectsAt(m_editor, event);
    const bool goesOn = repeatsClick(event) || event.modifiers.alt;
    m_lastClick = event.scene;
    m_cycledFrom = ObjectId::None;
    if (hits.empty())
        explainLockAt(m_editor, event);

    if (event.modifiers.shift || event.modifiers.control) {
        ObjectIds ids = m_editor.selection();
        if (!hits.empty() && std::erase(ids, hits.front().object->id) == 0)
            ids.push_back(hits.front().object->id);
        return m_editor.select(std::move(ids));
    }
    if (hits.empty())
        return m_editor.select({});
    auto next = std::ranges::find_if(hits, [&](const PlacedObject& hit) { return isSelected(hit); });
    if (goesOn && m_editor.selection().size() == 1 && next != hits.end())
        m_cycledFrom = (next++)->object->id;
    else
        next = hits.begin();
    selectOnly(next == hits.end() ? hits.front() : *next);
}

void SelectTool::selectOnly(const PlacedObject& placed)
{
    m_editor.setCurrentLayer(placed.layer);
    m_editor.select({placed.object->id});
}

bool SelectTool::repeatsClick(const PointerEvent& event) const
{
    return m_lastClick && !isDrag(*m_lastClick, event);
}

bool SelectTool::isSelected(const PlacedObject& placed) const
{
    return std::ranges::binary_search(m_editor.selection(), placed.object->id);
}

} // namespace sightline
