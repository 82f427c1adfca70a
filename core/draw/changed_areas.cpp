#include "core/draw/changed_areas.h"

#include "core/geometry/object_geometry.h"

namespace sightline {
namespace {

/// Past this many changes, drawing anew is quicker than finding where each one is.
constexpr std::size_t mostChangesTraced = 1024;

CellRect changedCellsIn(const Map& before, const Map& after, LayerId layer, CellPos corner)
{
    static constexpr Chunk empty{};
    const auto chunkOf = [&](const Map& map) -> const Chunk& {
        const Chunk* chunk = map.findLayer(layer)->as<TileLayer>()->cells.chunkAt(corner);
        return chunk ? *chunk : empty;
    };
    const Chunk& old = chunkOf(before);
    const Chunk& now = chunkOf(after);
    CellRect box;
    for (int y = 0; y < chunkSide; ++y) {
        const auto differs = [&](int x) { return old[indexInChunk({x, y})] != now[indexInChunk({x, y})]; };
        int left = 0;
        int right = chunkSide;
        while (left < right && !differs(left))
            ++left;
        while (left < right && !differs(right - 1))
            --right;
        box = box.united({corner.x + left, corner.y + y, right - left, 1});
    }
    return box;
}

} // namespace

ChangedAreas changedAreas(const Map& before, const Map& after, const ChangeSet& changes, const TileExtents& extents)
{
    ChangedAreas areas;
    for (const ChangeSet::Cells& cells : changes.cells) {
        CellRect rest;
        for (const CellPos corner : cells.chunks) {
            if (cells.chunks.size() > mostChangesTraced)
                rest = rest.united(chunkArea(corner));
            else
                areas[cells.layer].push_back(
                    extents.drawnBounds(cells.layer, changedCellsIn(before, after, cells.layer, corner)));
        }
        if (!rest.isEmpty())
            areas[cells.layer].push_back(extents.drawnBounds(cells.layer, rest));
    }
    const Projection projection(after.grid);
    const auto addObject = [&](LayerId layer, const Object* object) {
        constexpr Rect everywhere{-1e11, -1e11, 2e11, 2e11};
        if (object && changes.objects.size() > mostChangesTraced)
            areas.try_emplace(layer, 1, everywhere);
        else if (object)
            areas[layer].push_back(objectBounds(after, projection, *object));
    };
    for (const ChangeSet::ObjectChange& change : changes.objects) {
        addObject(change.layerBefore, change.before);
        addObject(change.layerAfter, change.after);
    }
    return areas;
}

} // namespace sightline
