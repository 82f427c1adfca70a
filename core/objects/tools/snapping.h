#pragma once

#include "core/editor/editor.h"
#include "core/editor/tool.h"

namespace sightline {

/// What is being snapped, and how.
struct SnapRequest {
    Point scene{}; ///< Where it would be without snapping, the layer's offset included.
    Point layerOffset{};
    bool toggled = false;       ///< A key turns the grid off if it is on, and on if it is off.
    Rect extent{};              ///< What it covers, from `scene`: its edges and middle snap to those of other objects.
    bool skipSelection = false; ///< The selection is what moves, so it is nothing to snap to.
};

struct Snapped {
    Point position{}; ///< Map pixels.
    Point scene{};
    std::vector<Overlay::Path> guides{}; ///< A line for each object that it lines up with.
};

[[nodiscard]] Snap snapInForce(const Editor& editor, bool toggled);
/// Other objects come before the grid, on each axis by itself.
[[nodiscard]] Snapped snapped(const Editor& editor, const PointerEvent& event, const SnapRequest& request);

/// The sides of a cell in map pixels.
[[nodiscard]] Point cellStep(const Grid& grid);
/// What a drag leaves of a side that would snap to nothing: a cell on the grid, else a pixel.
[[nodiscard]] Point leastSides(const Editor& editor, bool toggled);
/// For an arrow key: a pixel, or a cell with Shift.
[[nodiscard]] std::optional<Point> nudgeFor(const Grid& grid, Key key, Modifiers modifiers);

} // namespace sightline
