#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"
#include "core/objects/object_frame.h"

namespace sightline {

struct SelectionHandle {
    Point at{};
    Point share{}; ///< Of the box: 0, 0.5 or 1 on each axis.
    bool rotates = false;
    PointerShape pointer = PointerShape::Arrow;
};

/// The box round the selection, and the handles that size and turn it. One object's box turns with it; that of
/// several is upright and keeps its proportions.
class SelectionHandles {
public:
    explicit SelectionHandles(Editor& editor);

    /// Nothing if there is nothing to size or turn. It leaves parallax out: add `shift`.
    [[nodiscard]] const std::optional<ObjectFrame>& frame() const;
    /// How far parallax moves the selection in a view.
    [[nodiscard]] Point shift(std::optional<Point> parallaxCenter) const;
    /// A box that is small on screen has fewer handles, to leave room for dragging it.
    [[nodiscard]] std::vector<SelectionHandle> handles(double zoom, std::optional<Point> parallaxCenter) const;
    [[nodiscard]] std::optional<SelectionHandle> handleAt(const PointerEvent& event) const;

private:
    const Editor& m_editor;
    std::array<Connection, 2> m_listening;
    // Worked out when first asked for, as a selection may hold the whole map.
    mutable bool m_known = false;
    mutable std::optional<ObjectFrame> m_frame;
};

/// The box once the handle at `share` is dragged to `to`, which counts in the same coordinates. A side
/// shrinks no further than `least`.
[[nodiscard]] Rect resizedBox(const Rect& box, Point share, Point to, Point least, bool fromCenter,
                              bool keepProportions);

} // namespace sightline
