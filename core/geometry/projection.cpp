#include "core/geometry/projection.h"

#include "core/geometry/polygon.h"

namespace sightline {
namespace {

Point asPoint(CellPos cell)
{
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

int ceilToInt(double value)
{
    return -floorToInt(-value);
}

} // namespace

Projection::Projection(const Grid& grid)
    : m_grid(grid), m_tile{std::max(1.0, 1.0 * grid.tileSize.width), std::max(1.0, 1.0 * grid.tileSize.height)},
      m_unit{m_tile.width, m_tile.height}, m_column{m_tile.width, 0}, m_row{0, m_tile.height}
{
    if (grid.orientation == Orientation::Isometric) {
        m_unit.x = m_tile.height;
        m_origin.x = std::floor(grid.height * m_tile.width / 2);
        m_column = {m_tile.width / 2, m_tile.height / 2};
        m_row = {-m_tile.width / 2, m_tile.height / 2};
    } else if (grid.orientation == Orientation::Oblique) {
        // Skews that fold the plane into a line leave no cell to point at, so they count as none.
        if (1.0 * grid.skewX * grid.skewY != m_tile.width * m_tile.height) {
            m_column.y = grid.skewY;
            m_row.x = grid.skewX;
        }
    } else if (isStaggered()) {
        const double side = grid.orientation == Orientation::Hexagonal ? grid.hexSideLength : 0;
        const Point flat = staggersColumns() ? Point{side, 0} : Point{0, side};
        m_slope = {std::trunc((m_tile.width - flat.x) / 2), std::trunc((m_tile.height - flat.y) / 2)};
        m_tile = {std::max(1.0, 2 * m_slope.x + flat.x), std::max(1.0, 2 * m_slope.y + flat.y)};
        m_column.x = staggersColumns() ? std::max(1.0, m_slope.x + side) : m_tile.width;
        m_row.y = staggersColumns() ? m_tile.height : std::max(1.0, m_slope.y + side);
    }
}

bool Projection::isStaggered() const
{
    return m_grid.orientation == Orientation::Staggered || m_grid.orientation == Orientation::Hexagonal;
}

bool Projection::isPushed(int index) const
{
    return ((index & 1) != 0) == (m_grid.staggerIndex == StaggerIndex::Odd);
}

Point Projection::toScene(Point mapPixel) const
{
    if (isStaggered() || m_grid.orientation == Orientation::Orthogonal)
        return mapPixel;
    return m_origin + Point{mapPixel.x * m_column.x / m_unit.x + mapPixel.y * m_row.x / m_unit.y,
                            mapPixel.x * m_column.y / m_unit.x + mapPixel.y * m_row.y / m_unit.y};
}

Point Projection::toMapPixel(Point scene) const
{
    if (isStaggered() || m_grid.orientation == Orientation::Orthogonal)
        return scene;
    const Point cells = toCells(scene);
    return {cells.x * m_unit.x, cells.y * m_unit.y};
}

CellPos Projection::cellAt(Point scene) const
{
    if (isStaggered())
        return staggeredCellAt(scene);
    const Point cells = toCells(scene);
    return {floorToInt(cells.x), floorToInt(cells.y)};
}

Rect Projection::cellBox(CellPos cell) const
{
    Point corner = fromCells(asPoint(cell));
    if (m_grid.orientation == Orientation::Isometric)
        corner.x =
            std::ceil(corner.x) - std::floor(m_tile.width / 2); // Tiled keeps tiles of odd width on whole pixels.
    else if (!isStaggered())
        corner.x += m_row.x;
    else if (staggersColumns())
        corner.y += isPushed(cell.x) ? m_slope.y : 0;
    else
        corner.x += isPushed(cell.y) ? m_slope.x : 0;
    return {corner.x, corner.y, m_tile.width, m_tile.height};
}

Point Projection::cellCenter(CellPos cell) const
{
    return isStaggered() ? cellBox(cell).center() : fromCells(asPoint(cell) + Point{0.5, 0.5});
}

std::vector<Point> Projection::cellOutline(CellPos cell) const
{
    if (!isStaggered()) {
        const Point corner = fromCells(asPoint(cell));
        return {corner, corner + m_column, corner + m_column + m_row, corner + m_row};
    }
    const Rect box = cellBox(cell);
    const Rect flat{box.x + m_slope.x, box.y + m_slope.y, box.width - 2 * m_slope.x, box.height - 2 * m_slope.y};
    std::vector<Point> outline{{flat.x, box.y},
                               {flat.right(), box.y},
                               {box.right(), flat.y},
                               {box.right(), flat.bottom()},
                               {flat.right(), box.bottom()},
                               {flat.x, box.bottom()},
                               {box.x, flat.bottom()},
                               {box.x, flat.y}};
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    return outline;
}

Rect Projection::boundsOf(const CellRect& cells) const
{
    if (isStaggered())
        return staggeredBounds(cells);
    auto corners = cornersOf({1.0 * cells.x, 1.0 * cells.y, 1.0 * cells.width, 1.0 * cells.height});
    for (Point& corner : corners)
        corner = fromCells(corner);
    return boxAround(corners);
}

CellRect Projection::cellsIn(const Rect& scene) const
{
    if (m_grid.orientation == Orientation::Orthogonal) {
        const CellPos first = cellAt(scene.topLeft());
        const Point end = toCells({scene.right(), scene.bottom()});
        return CellRect::fromEdges(first.x, first.y, std::max(first.x + 1, ceilToInt(end.x)),
                                   std::max(first.y + 1, ceilToInt(end.y)));
    }
    // A cell is wanted if its lattice point lies in `scene` grown by all that a cell reaches from that point.
    const Rect reach =
        (isStaggered() ? Rect{0, 0, m_tile.width + std::abs(m_slope.x), m_tile.height + std::abs(m_slope.y)}
                       : cellBox({}).grown(1).united(boundsOf({0, 0, 1, 1})).translated(m_origin * -1));
    auto corners = cornersOf(
        {scene.x - reach.right(), scene.y - reach.bottom(), scene.width + reach.width, scene.height + reach.height});
    for (Point& corner : corners)
        corner = toCells(corner);
    const Rect cells = boxAround(corners);
    return CellRect::fromEdges(floorToInt(cells.x), floorToInt(cells.y), floorToInt(cells.right()) + 1,
                               floorToInt(cells.bottom()) + 1);
}

Point Projection::snap(Point mapPixel) const
{
    if (!isStaggered()) {
        // Adding 0 turns -0 into 0, which is what a file should say.
        return {std::round(mapPixel.x / m_unit.x) * m_unit.x + 0.0, std::round(mapPixel.y / m_unit.y) * m_unit.y + 0.0};
    }
    return std::ranges::min(cellOutline(cellAt(mapPixel)), {}, [&](Point corner) { return length(corner - mapPixel); });
}

Point Projection::fromCells(Point cells) const
{
    return m_origin + m_column * cells.x + m_row * cells.y;
}

Point Projection::toCells(Point scene) const
{
    const Point arm = scene - m_origin;
    if (m_column.y == 0 && m_row.x == 0)
        return {arm.x / m_column.x, arm.y / m_row.y};
    const double area = m_column.x * m_row.y - m_column.y * m_row.x;
    return {(arm.x * m_row.y - arm.y * m_row.x) / area, (arm.y * m_column.x - arm.x * m_column.y) / area};
}

CellPos Projection::staggeredCellAt(Point scene) const
{
    // Worked out for staggered rows; for columns the axes are swapped on the way in and out.
    const bool swapped = staggersColumns();
    const auto turned = [swapped](Point point) { return swapped ? Point{point.y, point.x} : point; };
    const Point at = turned(scene);
    const Point step = turned({m_column.x, m_row.y});
    const Point slope = turned(m_slope);
    const auto across = [&](int row) { return at.x - (isPushed(row) ? slope.x : 0); };

    int row = floorToInt(at.y / step.y);
    const double fromTip = std::abs(across(row) - (std::floor(across(row) / step.x) + 0.5) * step.x);
    if ((at.y - row * step.y) * step.x / 2 < fromTip * slope.y)
        --row;
    const int column = floorToInt(across(row) / step.x);
    return swapped ? CellPos{row, column} : CellPos{column, row};
}

Rect Projection::staggeredBounds(const CellRect& cells) const
{
    const CellPos first{cells.x, cells.y};
    if (cells.isEmpty())
        return Rect::spanning(cellBox(first).topLeft(), cellBox(first).topLeft());
    // Of two neighbouring rows or columns, one is pushed and one is not.
    const CellPos inward{std::min(1, cells.width - 1), std::min(1, cells.height - 1)};
    const CellPos last{cells.right() - 1, cells.bottom() - 1};
    const CellPos step = staggersColumns() ? CellPos{inward.x, 0} : CellPos{0, inward.y};
    return cellBox(first).united(cellBox(first + step)).united(cellBox(last)).united(cellBox(last - step));
}

CellRect mapCells(const Map& map)
{
    if (!map.grid.infinite)
        return {0, 0, map.grid.width, map.grid.height};
    CellRect used;
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            used = used.united(tiles->cells.bounds());
    });
    if (used.isEmpty())
        return {0, 0, 1, 1};
    constexpr int block = 16;
    return CellRect::fromEdges(used.x & -block, used.y & -block, (used.right() + block - 1) & -block,
                               (used.bottom() + block - 1) & -block);
}

Rect mapBounds(const Map& map)
{
    const Rect box = Projection(map.grid).boundsOf(mapCells(map));
    // Isometric tiles of odd size give half pixels, which Tiled drops.
    return {std::ceil(box.x), std::trunc(box.y), std::floor(box.width), std::floor(box.height)};
}

Rect pictureBounds(const Map& map)
{
    Rect box = mapBounds(map);
    Rect offsets;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (placed.layer->as<TileLayer>()) {
            offsets = offsets.united(wholePixelsAround({placed.offset.x, placed.offset.y, 0, 0}));
        } else if (const auto* picture = placed.layer->as<ImageLayer>()) {
            const Size size = picture->image.size.toSize();
            const Rect both =
                box.united(wholePixelsAround({placed.offset.x, placed.offset.y, size.width, size.height}));
            const Rect& across = picture->repeatX ? box : both;
            const Rect& down = picture->repeatY ? box : both;
            box = {across.x, down.y, across.width, down.height};
        }
    }
    return {box.x + offsets.x, box.y + offsets.y, box.width + offsets.width, box.height + offsets.height};
}

} // namespace sightline
