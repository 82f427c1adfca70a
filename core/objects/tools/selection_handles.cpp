#include "core/objects/tools/selection_handles.h"

#include "core/geometry/parallax.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/tools/picking.h"

#include <numbers>

namespace sightline {
namespace {

PointerShape sizePointerFor(Point direction)
{
    constexpr std::array shapes{PointerShape::SizeHorizontal, PointerShape::SizeFalling, PointerShape::SizeVertical,
                                PointerShape::SizeRising};
    const int eighth = floorToInt(std::atan2(direction.y, direction.x) / std::numbers::pi * 4 + 8.5);
    return shapes[static_cast<std::size_t>(eighth) % shapes.size()];
}

} // namespace

SelectionHandles::SelectionHandles(Editor& editor)
    : m_editor(editor), m_listening{editor.selectionChanged.connect([this] { m_known = false; }),
                                    editor.document().changed.connect(
                                        [this](const ChangeSet&, const Snapshot&) { m_known = false; })}
{}

const std::optional<ObjectFrame>& SelectionHandles::frame() const
{
    if (std::exchange(m_known, true))
        return m_frame;
    m_frame.reset();
    const Map& map = m_editor.map();
    const ObjectIds& ids = m_editor.selection();
    if (!checkUnlocked(map, ids))
        return m_frame;
    if (ids.size() == 1) {
        for (const PlacedObject& only : shownObjects(shownObjectLayers(map, std::nullopt), ids))
            m_frame = frameOf(map, *only.object, only.offset);
    } else if (const auto bounds = boundsOfObjects(map, ids)) {
        m_frame = ObjectFrame{.box = *bounds};
    }
    return m_frame;
}

Point SelectionHandles::shift(std::optional<Point> parallaxCenter) const
{
    const Map& map = m_editor.map();
    const Layer* layer = parallaxCenter && frame() ? map.layerOf(m_editor.selection().front()) : nullptr;
    const auto placed = layer ? placedLayer(map, layer->id) : std::nullopt;
    return placed ? drawnOffset(map, *placed, parallaxCenter) - placed->offset : Point{};
}

std::vector<SelectionHandle> SelectionHandles::handles(double zoom, std::optional<Point> parallaxCenter) const
{
    constexpr double leastForCorners = 22;
    constexpr double leastForSides = 44;
    constexpr double knobDistance = 34; // Clear of the name above the object.
    std::vector<SelectionHandle> found;
    const auto& known = frame();
    if (!known)
        return found;
    const ObjectFrame& box = *known;
    const double width = box.box.width * length(box.xAxis) * zoom;
    const double height = box.box.height * length(box.yAxis) * zoom;
    if (std::max(width, height) < leastForCorners)
        return found;
    const Point moved = shift(parallaxCenter);
    const auto add = [&](Point share) {
        const Point outward = box.xAxis * (share.x - 0.5) + box.yAxis * (share.y - 0.5);
        found.push_back({box.at(share) + moved, share, false, sizePointerFor(outward)});
    };
    for (const Point corner : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}})
        add(corner);
    const bool one = m_editor.selection().size() == 1;
    for (const double side : {0.0, 1.0}) {
        if (one && width >= leastForSides && height >= leastForCorners)
            add({0.5, side});
        if (one && height >= leastForSides && width >= leastForCorners)
            add({side, 0.5});
    }
    const Point up = box.yAxis * (-knobDistance / zoom / length(box.yAxis));
    found.push_back({box.at({0.5, 0}) + up + moved, {0.5, 0}, true, PointerShape::Rotate});
    return found;
}

std::optional<SelectionHandle> SelectionHandles::handleAt(const PointerEvent& event) const
{
    std::optional<SelectionHandle> nearest;
    double distance = (pointerReach + 1) / event.zoom;
    for (const SelectionHandle& handle : handles(event.zoom, event.parallaxCenter)) {
        if (const double gap = length(handle.at - event.scene); gap <= distance) {
            nearest = handle;
            distance = gap;
        }
    }
    return nearest;
}

Rect resizedBox(const Rect& box, Point share, Point to, Point least, bool fromCenter, bool keepProportions)
{
    const Point fixedShare = fromCenter ? Point{0.5, 0.5} : Point{1, 1} - share;
    const Point fixed{box.x + box.width * fixedShare.x, box.y + box.height * fixedShare.y};
    // A side without length, as a straight line has, cannot be stretched.
    const auto factorFor = [](double side, double span, double reach, double shortest) {
        return span == 0 || side == 0 ? std::nullopt
                                      : std::optional(std::max(reach / span, std::min(shortest, side)) / side);
    };
    auto across = factorFor(box.width, share.x - fixedShare.x, to.x - fixed.x, least.x);
    auto down = factorFor(box.height, share.y - fixedShare.y, to.y - fixed.y, least.y);
    if (keepProportions)
        across = down = std::max(across, down);
    const Size size{box.width * across.value_or(1), box.height * down.value_or(1)};
    return {fixed.x - size.width * fixedShare.x, fixed.y - size.height * fixedShare.y, size.width, size.height};
}

} // namespace sightline
