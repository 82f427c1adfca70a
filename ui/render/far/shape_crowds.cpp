#include "ui/render/far/shape_crowds.h"

#include "core/draw/draw_order.h"
#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "core/model/resolve.h"

namespace sightline::ui {

ShapeCrowd::ShapeCrowd(const Map& map, const ObjectLayer& layer, const LayerPainter& painter) : m_objects(layer.objects)
{
    const Projection projection(map.grid);
    std::vector<Member> inFileOrder;
    std::vector<DrawKey> keys;
    for (const Object& object : m_objects) {
        if (withoutFlips(object.gid) != 0 || !object.visible || isTileObject(object))
            continue;
        const ShapeStyle style = painter.shapeStyle(map, object, &layer);
        const bool isText = object.shape == Shape::Text;
        keys.push_back({layer.drawOrder == DrawOrder::TopDown ? object.position.y : 0,
                        static_cast<std::uint32_t>(inFileOrder.size())});
        inFileOrder.push_back(
            {objectBounds(map, projection, object), &object, style.opacity, isText ? object.text->color : style.color});
        if (isText)
            m_textBounds.push_back(inFileOrder.back().bounds);
    }
    sortForDrawing(keys);
    m_members.reserve(keys.size());
    for (const DrawKey& key : keys)
        m_members.push_back(inFileOrder[key.place]);
}

bool ShapeCrowd::hasTextIn(const Rect& area) const
{
    return std::ranges::any_of(m_textBounds, [&](const Rect& box) { return !liesApart(box, area); });
}

void ShapeCrowd::draw(DrawSurface& surface, const Map& map, const LayerDraw& layer, const RenderView& view) const
{
    const Projection projection(map.grid);
    const Rect area = layer.area;
    for (const Member& member : m_members) {
        const Rect& box = member.bounds;
        if (liesApart(box, area))
            continue;
        const ShapeStyle style{member.color, member.opacity * layer.placed.opacity, view.pixelRatio, view.antialiased};
        if (!drawAsDot(surface, box.translated(layer.placed.offset), style))
            drawShape(surface, layer.placed.offset, map, projection, *member.object, style);
    }
}

const ShapeCrowd* ShapeCrowds::find(const DrawnMap& scene, const Layer& layer, const Rect& area,
                                    const LayerPainter& painter)
{
    constexpr std::size_t leastCrowd = 4096;
    const auto* content = layer.as<ObjectLayer>();
    if (!content || content->objects.size() < leastCrowd)
        return nullptr;
    std::unique_lock lock(m_mutex);
    const bool isMade = m_crowds.contains(layer.id);
    lock.unlock();
    // Making a crowd takes about as long as looking up an eighth of its objects. Going through one takes far less.
    const std::size_t many = content->objects.size() / (isMade ? 128 : 8);
    if (scene.objects.count(layer.id, area, many) < many)
        return nullptr;
    lock.lock();
    return &m_crowds.try_emplace(layer.id, scene.map, *content, painter).first->second;
}

std::size_t ShapeCrowds::bytes() const
{
    std::size_t total = 0;
    for (const auto& [layer, crowd] : m_crowds)
        total += crowd.bytes();
    return total;
}

} // namespace sightline::ui
