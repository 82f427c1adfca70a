#include "core/objects/tools/pick_tool.h"

#include "core/base/words.h"
#include "core/objects/links.h"
#include "core/objects/tools/picking.h"

namespace sightline {
namespace {

/// The source itself is the last resort, as it often lies over its target.
std::optional<PlacedObject> targetAt(const Editor& editor, const PointerEvent& event, ObjectId source)
{
    const auto hits = objectsAt(editor, event, Locked::Include);
    if (hits.empty())
        return std::nullopt;
    return hits.front().object->id == source && hits.size() > 1 ? hits[1] : hits.front();
}

} // namespace

void PickTool::release(const PointerEvent& event)
{
    if (event.button == Button::Left) {
        const auto target = targetAt(m_editor, event, m_request.source);
        if (!target)
            return m_editor.notice.notify(Words::tr("There is no object there. Click one, or press Esc to give up."));
        if (const auto picked = std::exchange(m_request.picked, nullptr))
            picked(target->object->id);
    }
    m_editor.toolFinished.notify();
}

Overlay PickTool::overlay(const Rect& /*view*/, double /*zoom*/) const
{
    Overlay overlay{.pointer = PointerShape::Cross};
    if (!m_pointer)
        return overlay;
    const Map& map = m_editor.map();
    for (const PlacedObject& source :
         shownObjects(shownObjectLayers(map, m_pointer->parallaxCenter), {m_request.source})) {
        const Point from = frameOf(map, *source.object, source.offset).at({0.5, 0.5});
        overlay.paths.push_back({{from, m_pointer->scene}, false, Overlay::Role::Preview, true});
    }
    if (const auto target = targetAt(m_editor, *m_pointer, m_request.source)) {
        overlay.paths.push_back(outlinePath(map, *target, Overlay::Role::Preview));
        overlay.labels.push_back({m_pointer->scene, mentionOf(map, *target->object)});
    }
    return overlay;
}

} // namespace sightline
