#include "core/geometry/lattice.h"

namespace sightline {

Lattice::Lattice(const Grid& grid)
    : m_staggered(Projection(grid).isStaggered()), m_columns(grid.staggerAxis == StaggerAxis::X),
      m_even(grid.staggerIndex == StaggerIndex::Even ? 1 : 0)
{
    std::vector<CellPos> steps{{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    if (grid.orientation == Orientation::Hexagonal)
        steps.insert(steps.end(), {{1, m_columns ? 1 : -1}, {-1, m_columns ? -1 : 1}});
    for (const int parity : {0, 1}) {
        const CellPos cell{parity, parity};
        for (const CellPos step : steps)
            m_steps[static_cast<std::size_t>(parity)].push_back(toCell(fromCell(cell) + step) - cell);
    }
}

CellPos Lattice::fromCell(CellPos cell) const
{
    if (!m_staggered)
        return cell;
    // Counted in half cells along the rows (or columns) that are pushed.
    const auto halves = [this](int along, int across) { return 2 * along + ((across + m_even) & 1) - m_even; };
    const CellPos at = m_columns ? CellPos{cell.x, halves(cell.y, cell.x)} : CellPos{halves(cell.x, cell.y), cell.y};
    return {(at.y + at.x) / 2, (at.y - at.x) / 2};
}

CellPos Lattice::toCell(CellPos place) const
{
    if (!m_staggered)
        return place;
    const CellPos at{place.x - place.y, place.x + place.y};
    return m_columns ? CellPos{at.x, floorDiv(at.y + m_even, 2)} : CellPos{floorDiv(at.x + m_even, 2), at.y};
}

CellPos Lattice::carried(CellPos cell, CellPos from, CellPos to) const
{
    return toCell(fromCell(cell) - fromCell(from) + fromCell(to));
}

std::vector<CellPos> straightLine(CellPos from, CellPos to, bool diagonals)
{
    const CellPos span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<CellPos> line{from};
    for (int step = 1; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        const CellPos next = from + CellPos{floorToInt(span.x * share + 0.5), floorToInt(span.y * share + 0.5)};
        if (!diagonals && next.x != line.back().x && next.y != line.back().y)
            line.push_back({next.x, line.back().y});
        line.push_back(next);
    }
    return line;
}

std::vector<CellPos> cellsOnLine(const Grid& grid, CellPos from, CellPos to)
{
    const Lattice lattice(grid);
    // Of the lattice's two diagonals, one joins hexagons that touch and the other skips one.
    const CellPos span = lattice.fromCell(to) - lattice.fromCell(from);
    const bool alike = (span.x > 0) == (span.y > 0);
    const bool diagonals = grid.orientation != Orientation::Hexagonal || alike == (grid.staggerAxis == StaggerAxis::X);
    std::vector<CellPos> line = straightLine(lattice.fromCell(from), lattice.fromCell(to), diagonals);
    for (CellPos& place : line)
        place = lattice.toCell(place);
    return line;
}

} // namespace sightline
