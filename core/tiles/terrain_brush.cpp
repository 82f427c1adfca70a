#include "core/tiles/terrain_brush.h"

#include "core/base/words.h"
#include "core/model/resolve.h"

namespace sightline {
namespace {

bool isCellCenter(TerrainSpot spot)
{
    return (spot.x & spot.y & 1) != 0;
}

Point spotInScene(const Grid& grid, TerrainSpot spot)
{
    const Projection projection(grid);
    const Lattice lattice(grid);
    // Midway between the centres of two cells that face each other across the spot.
    const auto center = [&](int nudge) {
        return projection.cellCenter(lattice.toCell({floorDiv(spot.x - nudge, 2), floorDiv(spot.y - nudge, 2)}));
    };
    return (center(0) + center(1)) * 0.5;
}

} // namespace

TerrainSpot TerrainBrush::nearestSpot(const TerrainPainter& painter, bool orCenter) const
{
    const TerrainSpot center = painter.centerOf(cell());
    Spots spots(orCenter ? 1 : 0, center);
    for (std::size_t place = 0; place < 8; ++place) {
        if (usesPlace(painter.type(), place))
            spots.push_back(center + wangPlaces[place]);
    }
    return std::ranges::min(spots, {}, [&](TerrainSpot at) { return length(spotInScene(grid(), at) - point()); });
}

CellPos TerrainBrush::spot() const
{
    const TerrainPainter* painter = choices().painter();
    if (!painter)
        return {};
    return modifiers().control ? painter->centerOf(cell()) : nearestSpot(*painter, painter->type() == WangType::Mixed);
}

StrokeBrush::Spots TerrainBrush::spotsBetween(CellPos from, CellPos to) const
{
    const TerrainPainter* painter = choices().painter();
    const bool cells = isCellCenter(from) && isCellCenter(to);
    // Corners, and whole cells, go by whole steps and never diagonally, which would leave them joined at a point.
    if (painter && (cells || painter->type() == WangType::Corner)) {
        Spots spots =
            straightLine({floorDiv(from.x, 2), floorDiv(from.y, 2)}, {floorDiv(to.x, 2), floorDiv(to.y, 2)}, false);
        for (CellPos& at : spots)
            at = at + at + CellPos{to.x & 1, to.y & 1};
        return spots;
    }
    // A road runs from centre to centre, through the edges on the way.
    const auto centerBeside = [](TerrainSpot edge, TerrainSpot toward) {
        const auto side = [](int own, int other) { return floorDiv(own - (other < own ? 1 : 0), 2); };
        return CellPos{side(edge.x, toward.x), side(edge.y, toward.y)};
    };
    if (painter && painter->type() == WangType::Edge) {
        const Spots route = straightLine(centerBeside(from, to), centerBeside(to, from), false);
        Spots spots{from};
        for (std::size_t index = 1; index < route.size(); ++index)
            spots.push_back(route[index - 1] + route[index] + CellPos{1, 1});
        spots.push_back(to);
        return spots;
    }
    return straightLine(from, to, false);
}

bool TerrainBrush::prepare()
{
    m_marks.clear();
    m_misfits.clear();
    if (!choices().terrain())
        editor().notice.notify(Words::tr("No tileset of this map has a terrain yet; Map ▸ Mark Terrains makes one."));
    return choices().prepareTerrain();
}

TerrainPainter::Outcome TerrainBrush::outcomeOf(const Spots& spots, TerrainPainter::Marks& marks) const
{
    const TerrainPainter* painter = choices().painter();
    if (!painter)
        return {};
    Spots fresh;
    for (const TerrainSpot at : spots) {
        if (!isCellCenter(at))
            fresh.push_back(at);
        for (std::size_t place = 0; isCellCenter(at) && place < 8; ++place) {
            if (usesPlace(painter->type(), place))
                fresh.push_back(at + wangPlaces[place]);
        }
    }
    for (const TerrainSpot at : fresh)
        marks[at] = choices().terrain().value_or(TerrainChoice{}).color;
    return painter->paint(tiles().cells, fresh, marks, stencil(), choices().seed());
}

void TerrainBrush::paint(const Spots& spots)
{
    const TerrainPainter::Outcome outcome = outcomeOf(spots, m_marks);
    paintCells(editor(), Words::tr("Paint Terrain"), [&](TileGrid& cells) {
        for (const auto& [cell, gid] : outcome.tiles) {
            cells.set(cell, gid);
            m_misfits.erase(cell);
        }
    });
    m_painted = tiles().cells;
    m_misfits.insert(outcome.misfits.begin(), outcome.misfits.end());
    if (!outcome.misfits.empty()) {
        editor().notice.notify(
            m_misfits.size() == 1
                ? Words::tr("The terrain set has no tile for the cell in red, which was left alone.")
                : Words::tr("The terrain set has no tile for the cells in red, which were left alone."));
    }
}

void TerrainBrush::show(Overlay& overlay, const CellOutliner& outline, const Spots& spots) const
{
    if (!choices().painter())
        return outline.add(boxBetween(cell(), cell()), Overlay::Role::Warning);
    CellSet misfits;
    if (m_painted.sharesWith(tiles().cells))
        misfits = CellSet::of(std::vector(m_misfits.begin(), m_misfits.end()));
    if (!isStroking()) {
        TerrainPainter::Marks marks;
        const TerrainPainter::Outcome outcome = outcomeOf(spots, marks);
        CellSet emptied;
        for (const auto& [cell, gid] : outcome.tiles) {
            overlay.ghostCells.set(cell, gid);
            if (gid == 0)
                emptied.add(cell);
        }
        outline.add(emptied, Overlay::Role::Hover);
        misfits.add(CellSet::of(outcome.misfits));
    }
    outline.add(misfits, Overlay::Role::Warning);
    overlay.handles.push_back(
        {.at = spotInScene(grid(), spots.back()) + outline.offset, .round = true, .active = true});
}

void TerrainBrush::rightDragged(const CellRect& /*box*/)
{
    const Map& map = editor().map();
    const Gid gid = tiles().cells.at(cell());
    const auto tile = tileOf(map, gid);
    const std::vector<WangSet> sets = tile ? terrainSetsOf(tile->tileset()) : std::vector<WangSet>();
    for (std::size_t set = 0; tile && set < sets.size(); ++set) {
        const TerrainPainter painter(map.grid, *tile->owner, sets[set]);
        if (painter.colorsOf(gid)) {
            return choices().setTerrain({static_cast<std::size_t>(tile->owner - map.tilesets.data()), set,
                                         painter.colorAt(tiles().cells, nearestSpot(painter, false)).value_or(0)});
        }
    }
    editor().notice.notify(Words::tr("That cell holds no terrain tile."));
}

} // namespace sightline
