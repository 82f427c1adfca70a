#pragma once

#include "core/model/map.h"

namespace sightline {

/// Converts between cells, map pixels and scene pixels, for each orientation. Layer offsets are scene pixels: take
/// them off a scene point before asking about a layer's cell.
class Projection {
public:
    explicit Projection(const Grid& grid);

    [[nodiscard]] const Grid& grid() const { return m_grid; }

    [[nodiscard]] Point toScene(Point mapPixel) const;
    [[nodiscard]] Point toMapPixel(Point scene) const;

    /// Also outside the map.
    [[nodiscard]] CellPos cellAt(Point scene) const;
    /// In scene pixels, as are the next three. A tile stands on the bottom-left corner of this box.
    [[nodiscard]] Rect cellBox(CellPos cell) const;
    [[nodiscard]] Point cellCenter(CellPos cell) const;
    /// Clockwise.
    [[nodiscard]] std::vector<Point> cellOutline(CellPos cell) const;
    [[nodiscard]] Rect boundsOf(const CellRect& cells) const;
    /// Holds every cell whose box meets `scene`; it is not cut to the map.
    [[nodiscard]] CellRect cellsIn(const Rect& scene) const;

    /// The nearest point of the grid, from and to map pixels.
    [[nodiscard]] Point snap(Point mapPixel) const;

private:
    Grid m_grid;
};

/// The cells of a finite map; for an infinite one, the box round every 16×16 block that holds a tile, or one cell.
[[nodiscard]] CellRect mapCells(const Map& map);
/// `mapCells` in scene pixels: what the camera stays inside.
[[nodiscard]] Rect mapBounds(const Map& map);

} // namespace sightline
