#include "core/draw/tile_extents.h"

namespace sightline {
namespace {

/// For a tile of at most `size`, flipped or turned in any way.
Rect overhangOf(const Projection& projection, Size size, Point offset)
{
    Rect reach{0, -size.height, size.width, size.height};
    if (projection.grid().orientation == Orientation::Hexagonal)
        reach = Rect::spanning(reach.center(), reach.center()).grown(std::hypot(size.width, size.height) / 2);
    else
        reach = reach.united({0, -size.width, size.height, size.width});
    reach = reach.united(reach.translated(offset));
    const Size cell = projection.cellBox({}).size();
    return Rect::spanning({std::min(0.0, reach.x), std::min(0.0, reach.y + cell.height)},
                          {std::max(0.0, reach.right() - cell.width), std::max(0.0, reach.bottom())});
}

Rect overhangOf(const Projection& projection, const Tileset& tileset)
{
    const Size cell = projection.grid().tileSize.toSize();
    Size largest = tileset.isCollection() ? Size{} : tileset.tileSize.toSize();
    double smallest = tileset.isCollection() ? HUGE_VAL : std::min(largest.width, largest.height);
    for (const Tile& tile : tileset.tiles) {
        if (const auto picture = tileset.pictureOf(tile.id)) {
            const Size size = picture->part.size().toSize();
            largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
            smallest = std::min({smallest, size.width, size.height});
        }
    }
    const Size drawn = tileset.renderSize == TileRenderSize::Grid ? cell : largest;
    // The offset is scaled with a picture that is stretched, to the grid or to the first frame of its animation.
    const bool stretches = tileset.renderSize == TileRenderSize::Grid ||
                           (tileset.isCollection() && std::ranges::any_of(tileset.tiles, [](const Tile& tile) {
                                return !tile.animation.empty();
                            }));
    const double stretch = stretches ? std::max(drawn.width, drawn.height) / std::max(1.0, smallest) : 1;
    return overhangOf(projection, drawn, tileset.tileOffset * stretch);
}

} // namespace

TileExtents::TileExtents(const Map& map) : m_projection(map.grid)
{
    ChangeSet everything;
    everything.tilesets = true;
    update(map, everything);
}

void TileExtents::update(const Map& map, const ChangeSet& changes)
{
    if (changes.tilesets || map.grid != m_projection.grid()) {
        m_projection = Projection(map.grid);
        m_leastOverhang = overhangOf(m_projection, map.grid.tileSize.toSize(), {});
        m_layers.clear();
        m_tilesets.clear();
        for (const TilesetRef& entry : map.tilesets)
            m_tilesets.push_back({entry.firstGid, overhangOf(m_projection, *entry.tileset).united(m_leastOverhang)});
        std::ranges::stable_sort(m_tilesets, {}, &TilesetOverhang::firstGid);
        if (std::ranges::all_of(m_tilesets, [this](const auto& entry) { return entry.overhang == m_leastOverhang; }))
            m_tilesets.clear();
    }

    auto old = std::move(m_layers);
    m_layers.clear();
    map.forEachLayer([&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        if (!tiles)
            return;
        auto known = old.extract(layer.id);
        Extent& extent = m_layers[layer.id];
        if (!known) {
            extent.overhang = m_leastOverhang;
            tiles->cells.forEachChunk([&](CellPos corner, const Chunk& chunk) { include(extent, corner, chunk); });
            return;
        }
        extent = std::move(known.mapped());
        const auto changed = std::ranges::find(changes.cells, layer.id, &ChangeSet::Cells::layer);
        if (changed == changes.cells.end())
            return;
        for (const CellPos corner : changed->chunks) {
            if (const Chunk* chunk = tiles->cells.chunkAt(corner))
                include(extent, corner, *chunk);
        }
    });
}

CellRect TileExtents::cellsShowingIn(LayerId layer, const Rect& area) const
{
    return m_projection.cellsIn(boxesShowingIn(layer, area)).intersected(extentOf(layer).cells);
}

Rect TileExtents::boxesShowingIn(LayerId layer, const Rect& area) const
{
    const Rect& out = extentOf(layer).overhang;
    return {area.x - out.right(), area.y - out.bottom(), area.width + out.width, area.height + out.height};
}

Rect TileExtents::drawnBounds(LayerId layer, const CellRect& cells) const
{
    Rect box = m_projection.boundsOf(cells);
    for (const int x : {cells.x, cells.right() - 1}) {
        for (const int y : {cells.y, cells.bottom() - 1})
            box = box.united(m_projection.cellBox({x, y}));
    }
    const Rect& out = extentOf(layer).overhang;
    return {box.x + out.x, box.y + out.y, box.width + out.width, box.height + out.height};
}

bool TileExtents::mayShowIn(LayerId layer, const Rect& area) const
{
    const CellRect cells = cellsShowingIn(layer, area);
    if (cells.isEmpty() || !m_projection.grid().infinite)
        return !cells.isEmpty();
    const std::set<CellPos>& chunks = extentOf(layer).chunks;
    const CellPos first = chunkCorner({cells.x, cells.y});
    for (auto chunk = chunks.lower_bound(first); chunk != chunks.end() && chunk->y < cells.bottom();) {
        if (chunk->x >= first.x && chunk->x < cells.right())
            return true;
        chunk = chunks.lower_bound({first.x, chunk->x < first.x ? chunk->y : chunk->y + chunkSide});
    }
    return false;
}

const TileExtents::Extent& TileExtents::extentOf(LayerId layer) const
{
    static const Extent none;
    const auto found = m_layers.find(layer);
    return found == m_layers.end() ? none : found->second;
}

void TileExtents::include(Extent& extent, CellPos corner, const Chunk& chunk) const
{
    extent.cells = extent.cells.united(chunkArea(corner));
    if (m_projection.grid().infinite)
        extent.chunks.insert(corner);
    if (m_tilesets.empty())
        return;
    Gid belowLeast = ~Gid{};
    Gid greatest = 0;
    for (const Gid gid : chunk) {
        belowLeast = std::min(belowLeast, withoutFlips(gid) - 1); // An empty cell wraps round, and so does not count.
        greatest = std::max(greatest, withoutFlips(gid));
    }
    for (std::size_t index = 0; index < m_tilesets.size() && m_tilesets[index].firstGid <= greatest; ++index) {
        if (index + 1 == m_tilesets.size() || m_tilesets[index + 1].firstGid - 1 > belowLeast)
            extent.overhang = extent.overhang.united(m_tilesets[index].overhang);
    }
}

} // namespace sightline
