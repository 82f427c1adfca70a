#include "core/objects/tools/shape_tool.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/objects/object_frame.h"
#include "core/objects/tools/layer_access.h"

namespace sightline {
namespace {

Object clickedShape(const Grid& grid, Shape shape)
{
    const Point cell = cellStep(grid);
    if (shape == Shape::Text)
        return {.size = {96, 20}, .shape = shape, .text = Text{.text = Words::tr("Text"), .wrap = true}};
    if (shape == Shape::Point)
        return {.shape = shape};
    return {.size = {cell.x, shape == Shape::Capsule ? 2 * cell.y : cell.y}, .shape = shape};
}

std::string placingLabel(Shape shape)
{
    constexpr std::array labels{Words::trLater("Place Rectangle"), Words::trLater("Place Ellipse"),
                                Words::trLater("Place Capsule"),   Words::trLater("Place Point"),
                                Words::trLater("Place Polygon"),   Words::trLater("Place Polyline"),
                                Words::trLater("Place Text")};
    return Words::lookUp(labels[static_cast<std::size_t>(shape)]);
}

} // namespace

Result<PlacingTool::Plan> ShapeTool::plan(const PointerEvent& event, std::optional<Point> dragStart) const
{
    const Grid& grid = editor().map().grid;
    Object object = clickedShape(grid, m_shape);
    if (!dragStart || m_shape == Shape::Point) {
        Snapped at = snapAround(event, event.scene, object);
        object.position = at.position;
        return Plan{{object}, std::move(at.guides)};
    }

    // A text stands upright, so its sides count in the scene.
    const Projection projection(grid);
    const bool upright = m_shape == Shape::Text;
    const auto place = [&](const Snapped& at) { return upright ? projection.toScene(at.position) : at.position; };
    Snapped end = snap(event, event.scene);
    const Point from = place(snap(event, *dragStart));
    Point span = place(end) - from;
    const Point least = leastSides(editor(), event.modifiers.control);
    const Point toPointer =
        projection.toMapPixel(event.scene - placingOffset(editor(), event.parallaxCenter)) - end.position;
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

void ShapeTool::place(const std::vector<Object>& objects)
{
    if (placeObject(editor(), placingLabel(m_shape), objects.front()) && m_shape == Shape::Text)
        editor().textEditRequested.notify(editor().selection().front());
}

} // namespace sightline
