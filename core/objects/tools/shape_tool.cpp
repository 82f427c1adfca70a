#include "core/objects/tools/shape_tool.h"

#include "core/base/words.h"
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

    return planDrawn(event, *dragStart, object);
}

void ShapeTool::place(const std::vector<Object>& objects)
{
    if (placeObject(editor(), placingLabel(m_shape), objects.front()) && m_shape == Shape::Text)
        editor().textEditRequested.notify(editor().selection().front());
}

} // namespace sightline
