#include "core/cells/painting.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/objects/placing.h"

namespace sightline {

CellSet Stencil::cut(const CellSet& region) const
{
    return selection ? region.intersected(*selection).intersected(area) : region.intersected(area);
}

Status checkUndamaged(const Layer& layer)
{
    if (const auto* tiles = layer.as<TileLayer>(); !tiles || !tiles->damaged)
        return {};
    return failure(Words::tr("Part of the layer \"{}\" could not be read, so its tiles are saved as they were and "
                             "cannot be changed; mend the file or delete the layer.",
                             layer.name));
}

Status checkUndamaged(const Map& map)
{
    Status status;
    map.forEachLayer([&](const Layer& layer) {
        if (status)
            status = checkUndamaged(layer);
    });
    return status;
}

std::int64_t countedCells(const Grid& grid, const Layer& layer)
{
    const auto* tiles = layer.as<TileLayer>();
    if (!tiles || !grid.infinite)
        return tiles ? tiles->area.count() : 0;
    std::int64_t count = 0;
    tiles->cells.forEachChunk([&](CellPos, const Chunk& chunk) { count += std::ssize(chunk); });
    return count;
}

Status checkCellLimit(const Map& map)
{
    // As a double, since a size that is being refused may be anything.
    double count = 0;
    map.forEachLayer([&](const Layer& layer) { count += static_cast<double>(countedCells(map.grid, layer)); });
    if (count <= static_cast<double>(limits::cells))
        return {};
    return failure(
        Words::tr("The map's tile layers would have {:.0f} cells, past the limit of 2^28 ({}).", count, limits::cells));
}

Status editCells(Map& map, LayerId id, const std::function<void(TileGrid&)>& change)
{
    Layer* layer = map.findLayer(id);
    if (!layer || !layer->as<TileLayer>())
        return failure(Words::tr("Tiles go on a tile layer; select one in Layers, or add one."));
    return checkUndamaged(*layer).and_then([&] {
        change(layer->as<TileLayer>()->cells);
        return map.grid.infinite ? checkCellLimit(map) : Status{};
    });
}

void fillCells(TileGrid& cells, const CellSet& region, const Pattern& pattern)
{
    for (const auto& [corner, mask] : region.chunks()) {
        const Chunk* old = cells.chunkAt(corner);
        Chunk chunk = old ? *old : Chunk{};
        CellSet::forEachIn(corner, mask, [&](CellPos cell) {
            if (const auto gid = pattern.at(cell))
                chunk[indexInChunk(cell)] = *gid;
        });
        cells.setChunk(corner, chunk);
    }
}

std::int64_t placeStamp(TileGrid& cells, const Stamp& stamp, CellPos at, const Lattice& lattice, const Stencil& stencil)
{
    const CellPos shift = lattice.fromCell(at) - lattice.fromCell(stamp.handle());
    const CellPos roughly = at - stamp.handle();
    std::int64_t placed = 0;
    stamp.cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
        // A staggered row may land one cell to either side.
        const CellRect source{stencil.area.x - roughly.x - 1, stencil.area.y - roughly.y - 1, stencil.area.width + 2,
                              stencil.area.height + 2};
        CellSet::forEachIn(corner, CellSet::maskOf(corner, source.intersected(stamp.area)), [&](CellPos cell) {
            const CellPos target = lattice.toCell(lattice.fromCell(cell) + shift);
            if (const Gid gid = chunk[indexInChunk(cell)]; gid != 0 && stencil.allows(target)) {
                cells.set(target, gid);
                ++placed;
            }
        });
    });
    return placed;
}

CellSet carriedRegion(const CellSet& region, CellPos from, CellPos to, const Lattice& lattice)
{
    const CellPos by = to - from;
    if (const CellRect box = region.bounds(); lattice.keepsShapes(by) && box.count() == region.count())
        return CellSet(movedRect(box, by));
    CellSet moved;
    region.forEach([&](CellPos cell) { moved.add(lattice.carried(cell, from, to)); });
    return moved;
}

Result<std::int64_t> replaceTile(Map& map, Gid from, Gid to)
{
    from = withoutFlips(from);
    to = withoutFlips(to);
    std::int64_t count = 0;
    ObjectIds objects;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (placed.locked || from == to || from == 0)
            continue;
        if (const auto* content = placed.layer->as<ObjectLayer>()) {
            for (const Object& object : content->objects) {
                if (withoutFlips(object.gid) == from && to != 0)
                    objects.push_back(object.id);
            }
        } else if (placed.layer->as<TileLayer>()) {
            const Status done = editCells(map, placed.layer->id, [&](TileGrid& cells) {
                count += remapCells(cells, [&](Gid gid) { return gid == from ? to : gid; });
            });
            if (!done)
                return failure(done.error());
        }
    }
    std::ranges::sort(objects);
    map.editObjects(objects, [&](Object& object) { object.gid = to | flipsOf(object.gid); });
    return count + std::ssize(objects);
}

} // namespace sightline
