#include "core/play/tools/camera_tool.h"

#include "core/base/words.h"
#include "core/objects/tools/picking.h"
#include "core/store/settings_edit.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Which end of the span `at` is near: -1, 1, or 0 for neither.
int endNear(double at, double low, double high, double reach)
{
    if (std::min(std::abs(at - low), std::abs(at - high)) > reach)
        return 0;
    return at < (low + high) / 2 ? -1 : 1;
}

/// Moves one end of the span, or all of it, to a multiple of `pitch`, and keeps it at least `least` long.
void dragSpan(double& start, double& extent, int end, double by, double pitch, double least)
{
    const double far = start + extent;
    const double to = std::round(((end > 0 ? far : start) + by) / pitch) * pitch;
    if (end > 0) {
        extent = std::max(least, to - start);
    } else if (end < 0) {
        start = std::min(to, far - least);
        extent = far - start;
    } else {
        start = to;
    }
}

} // namespace

CameraTool::CameraTool(Editor& editor, std::function<Framing()> framing, std::function<SettingsScope()> scope)
    : m_editor(editor), m_framing(std::move(framing)), m_scope(std::move(scope))
{}

std::array<CameraTool::Grip, 2> CameraTool::boxes() const
{
    const Framing framing = m_framing();
    const Rect offered = Rect{}.grown(std::round(framing.frame.height / 12));
    const Point center = framing.frame.center();
    return {Grip{.deadZone = true, .box = framing.rule.deadZone.value_or(offered).translated(center), .anchor = center},
            Grip{.box = framing.rule.bounds}};
}

std::optional<CameraTool::Grip> CameraTool::gripAt(const PointerEvent& event) const
{
    const double reach = (pointerReach + 2) / event.zoom;
    for (Grip grip : boxes()) {
        grip.across = endNear(event.scene.x, grip.box.x, grip.box.right(), reach);
        grip.along = endNear(event.scene.y, grip.box.y, grip.box.bottom(), reach);
        grip.pressed = event.scene;
        if (grip.box.grown(reach).contains(event.scene) && (grip.deadZone || grip.across != 0 || grip.along != 0))
            return grip;
    }
    return std::nullopt;
}

void CameraTool::press(const PointerEvent& event)
{
    m_grip = gripAt(event);
    if (m_grip)
        m_drag.begin(m_editor.document());
}

void CameraTool::move(const PointerEvent& event)
{
    if (!m_drag.isOpen() || !m_grip) {
        m_grip = gripAt(event);
        return;
    }
    const Grip& grip = *m_grip;
    const Point by = event.scene - grip.pressed;
    const bool whole = grip.across == 0 && grip.along == 0;
    const Size pitch = grip.deadZone || event.modifiers.control ? Size{1, 1} : m_editor.map().grid.tileSize.toSize();
    Rect box = grip.box.translated(grip.anchor * -1);
    if (whole || grip.across != 0)
        dragSpan(box.x, box.width, grip.across, by.x, pitch.width, grip.deadZone ? 0 : pitch.width);
    if (whole || grip.along != 0)
        dragSpan(box.y, box.height, grip.along, by.y, pitch.height, grip.deadZone ? 0 : pitch.height);
    m_drag.extend([&] {
        changeSettings(
            m_editor.document(), grip.deadZone ? Words::tr("Change Dead Zone") : Words::tr("Change Camera Bounds"),
            [&](Settings& settings) { (grip.deadZone ? settings.camera.deadZone : settings.camera.bounds) = box; },
            m_scope());
    });
}

void CameraTool::release(const PointerEvent& /*event*/)
{
    m_drag.keep();
}

void CameraTool::cancel()
{
    m_drag.cancel();
}

Overlay CameraTool::overlay(const Rect& /*view*/, double /*zoom*/) const
{
    Overlay overlay;
    for (const Grip& each : boxes()) {
        const Rect& box = each.box;
        const bool held = m_grip && m_grip->deadZone == each.deadZone;
        overlay.paths.push_back(boxPath(box, Overlay::Role::Selection));
        for (int handle = 0; handle < 9; ++handle) {
            const auto [row, column] = std::div(handle, 3);
            if (handle != 4) {
                overlay.handles.push_back({.at = {box.x + box.width * column / 2, box.y + box.height * row / 2},
                                           .active = held && m_grip->across == column - 1 && m_grip->along == row - 1});
            }
        }
        if (held) {
            overlay.labels.push_back(
                {m_drag.isOpen() ? Point{box.right(), box.bottom()} : m_grip->pressed,
                 fmt::format("{} {:.0f} × {:.0f}", each.deadZone ? Words::tr("Dead zone") : Words::tr("Bounds"),
                             box.width, box.height)});
        }
    }
    if (m_grip && m_grip->across * m_grip->along != 0)
        overlay.pointer = m_grip->across == m_grip->along ? PointerShape::SizeFalling : PointerShape::SizeRising;
    else if (m_grip && m_grip->across != m_grip->along)
        overlay.pointer = m_grip->across != 0 ? PointerShape::SizeHorizontal : PointerShape::SizeVertical;
    else if (m_grip)
        overlay.pointer = PointerShape::Move;
    return overlay;
}

} // namespace sightline
