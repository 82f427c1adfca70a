#pragma once

#include "core/objects/tools/placing_tool.h"

namespace sightline {

/// Places a rectangle, an ellipse, a capsule, a text or a point. A click gives one of a cell's size; a drag draws it,
/// square with Shift and from its middle with Alt.
class ShapeTool : public PlacingTool {
public:
    ShapeTool(Editor& editor, Shape shape) : PlacingTool(editor), m_shape(shape) {}

private:
    [[nodiscard]] Result<Plan> plan(const PointerEvent& event, std::optional<Point> dragStart) const override;
    void place(const std::vector<Object>& objects) override;

    Shape m_shape;
};

} // namespace sightline
