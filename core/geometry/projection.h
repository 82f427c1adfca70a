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

    /// The point that a tile stands on.
    [[nodiscard]] Point cellFoot(CellPos cell) const
    {
        const Rect box = cellBox(cell);
        return {box.x, box.bottom()};
    }
    /// In square scene pixels.
    [[nodiscard]] double cellArea() const { return std::abs(m_column.x * m_row.y - m_column.y * m_row.x); }
    /// Staggered or hexagonal: every other row or column is pushed by half a cell.
    [[nodiscard]] bool isStaggered() const;
    /// Whether this row (or column, if the stagger axis is X) is one of those pushed.
    [[nodiscard]] bool isPushed(int index) const;

private:
    [[nodiscard]] bool staggersColumns() const { return m_grid.staggerAxis == StaggerAxis::X; }
    /// Unless staggered: between scene pixels and fractions of cells.
    [[nodiscard]] Point fromCells(Point cells) const;
    [[nodiscard]] Point toCells(Point scene) const;
    [[nodiscard]] CellPos staggeredCellAt(Point scene) const;
    [[nodiscard]] Rect staggeredBounds(const CellRect& cells) const;

    Grid m_grid;
    Size m_tile;    ///< As the layout counts it: a staggered tile of odd size loses a pixel.
    Point m_unit;   ///< The map pixels in a cell.
    Point m_origin; ///< The scene point of map pixel (0, 0).
    Point m_column; ///< The step to the next column, in scene pixels.
    Point m_row;
    Point m_slope; ///< If staggered: how far a slanted edge runs on each axis.
};

/// The cells of a finite map; for an infinite one, the box round every 16×16 block that holds a tile, or one cell.
[[nodiscard]] CellRect mapCells(const Map& map);
/// `mapCells` in scene pixels: what the camera stays inside.
[[nodiscard]] Rect mapBounds(const Map& map);
/// `mapBounds` with room for image layers and for tile layers' offsets: the picture that `render` makes.
[[nodiscard]] Rect pictureBounds(const Map& map);

} // namespace sightline
