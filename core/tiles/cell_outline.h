#pragma once

#include "core/editor/tool.h"
#include "core/geometry/projection.h"
#include "core/model/cell_set.h"

namespace sightline {

/// The four corners of a box of cells, in scene pixels.
[[nodiscard]] std::vector<Point> cornersOfCells(const Projection& projection, const CellRect& cells);

/// Adds outlines of cells to an overlay, for a layer that is drawn at `offset`.
struct CellOutliner {
    Overlay& overlay;
    Projection projection;
    Point offset{};
    CellRect visible{};

    /// The edge of what is visible of the cells; the box round that if it is too ragged to draw quickly.
    void add(const CellSet& cells, Overlay::Role role) const;
    void add(const CellRect& cells, Overlay::Role role) const;
};

} // namespace sightline
