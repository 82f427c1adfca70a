#pragma once

#include "core/geometry/projection.h"

namespace sightline {

/// Coordinates in which the same step always leads the same way on screen. They are columns and rows, except on
/// staggered and hexagonal maps, where they run as on an isometric one: x down to the right, y down to the left.
class Lattice {
public:
    explicit Lattice(const Grid& grid);

    [[nodiscard]] CellPos fromCell(CellPos cell) const;
    [[nodiscard]] CellPos toCell(CellPos place) const;
    /// Where `cell` goes when a shape moves so that its cell `from` comes to `to`.
    [[nodiscard]] CellPos carried(CellPos cell, CellPos from, CellPos to) const;
    /// The steps, in columns and rows, from `cell` to those that share an edge with it.
    [[nodiscard]] std::span<const CellPos> stepsFrom(CellPos cell) const
    {
        return m_steps[static_cast<std::size_t>((m_columns ? cell.x : cell.y) & 1)];
    }
    /// Whether moving by that many columns and rows keeps every shape.
    [[nodiscard]] bool keepsShapes(CellPos by) const { return !m_staggered || ((m_columns ? by.x : by.y) & 1) == 0; }

private:
    bool m_staggered;
    bool m_columns; ///< Are staggered, not rows.
    int m_even;     ///< 1 if the even ones are pushed.
    std::array<std::vector<CellPos>, 2> m_steps;
};

/// Whether the lattice's axes run diagonally on screen.
[[nodiscard]] constexpr bool runsDiagonally(const Grid& grid)
{
    return grid.orientation != Orientation::Orthogonal && grid.orientation != Orientation::Oblique;
}

/// From `from` to `to`, both included. With `diagonals` off, each shares an edge with the one before.
[[nodiscard]] std::vector<CellPos> straightLine(CellPos from, CellPos to, bool diagonals = true);
/// The cells on a line that is straight on screen, both ends included; each touches the one before.
[[nodiscard]] std::vector<CellPos> cellsOnLine(const Grid& grid, CellPos from, CellPos to);

} // namespace sightline
