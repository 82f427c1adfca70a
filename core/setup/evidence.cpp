#include "core/setup/evidence.h"

#include "core/base/jobs.h"
#include "core/geometry/object_geometry.h"

#include <algorithm>

namespace sightline {

std::vector<const Map*> MapGroup::outlines() const
{
    std::vector<const Map*> all;
    std::ranges::transform(maps, std::back_inserter(all), [](const IndexedMap* map) { return &map->outline; });
    return all;
}

std::vector<Sample> readSamples(std::span<const IndexedMap* const> maps, const LoadOptions& options)
{
    constexpr std::size_t mostMaps = 100;
    constexpr std::size_t mostObjects = 20'000;
    constexpr double mostCellsOfOne = 4e6;
    double cellsLeft = 8e6;
    std::vector<const IndexedMap*> chosen;
    const std::size_t count = std::min(maps.size(), mostMaps);
    for (std::size_t index = 0; index < count; ++index) {
        const IndexedMap* map = maps[index * maps.size() / count];
        const double cells = map->bounds.width * map->bounds.height / Projection(map->outline.grid).cellArea() *
                             static_cast<double>(groundLayersOf(map->outline).size());
        if (cells <= std::min(mostCellsOfOne, cellsLeft) && map->outline.objectCount() <= mostObjects) {
            chosen.push_back(map);
            cellsLeft -= cells;
        }
    }
    std::vector<Sample> samples(chosen.size());
    const LoadOptions loading = shareReferences(options);
    parallelFor(chosen.size(), [&](std::size_t index) {
        if (Result<Map> map =
                options.cancel.stop_requested() ? failure(std::string()) : chosen[index]->withCells(loading))
            samples[index] = {chosen[index], std::move(*map)};
    });
    std::erase_if(samples, [](const Sample& sample) { return !sample.entry; });
    return samples;
}

CellMask::CellMask(const Map& map) : m_area(mapCells(map))
{
    constexpr int longestSide = 320;
    m_area = m_area.intersected({m_area.x, m_area.bottom() - longestSide, longestSide, longestSide});
    m_cells.resize(static_cast<std::size_t>(m_area.count()));
}

std::size_t CellMask::indexOf(CellPos cell) const
{
    const int index = (cell.y - m_area.y) * m_area.width + cell.x - m_area.x;
    return static_cast<std::size_t>(index);
}

void CellMask::set(CellPos cell)
{
    if (m_area.contains(cell) && !at(cell)) {
        m_cells[indexOf(cell)] = true;
        ++m_count;
    }
}

void CellMask::add(const TileLayer& layer)
{
    forEachPainted(layer, m_area, [this](CellPos cell, Gid) { set(cell); });
}

double CellMask::shareOfRows(int first, int count) const
{
    int columns = 0;
    for (int x = m_area.x; x < m_area.right(); ++x) {
        bool isSet = false;
        for (int y = first; y < first + count; ++y)
            isSet = isSet || at({x, y});
        columns += isSet ? 1 : 0;
    }
    return 1.0 * columns / std::max(1, m_area.width);
}

void forEachPainted(const TileLayer& layer, const CellRect& area, const std::function<void(CellPos, Gid)>& visit)
{
    std::vector<Gid> row(static_cast<std::size_t>(area.width));
    for (int y = area.y; y < area.bottom(); ++y) {
        layer.cells.read({area.x, y, area.width, 1}, row);
        for (int x = 0; x < area.width; ++x) {
            if (const Gid gid = withoutFlips(row[static_cast<std::size_t>(x)]); gid != 0)
                visit({area.x + x, y}, gid);
        }
    }
}

std::vector<const Layer*> groundLayersOf(const Map& map)
{
    std::vector<const Layer*> layers;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (placed.layer->as<TileLayer>() && placed.parallax == Point{1, 1})
            layers.push_back(placed.layer);
    }
    return layers;
}

CellMask cellsOf(const Map& map, const Layer& tiles)
{
    CellMask mask(map);
    mask.add(*tiles.as<TileLayer>());
    return mask;
}

CellMask paintedCells(const Map& map)
{
    CellMask mask(map);
    for (const Layer* layer : groundLayersOf(map))
        mask.add(*layer->as<TileLayer>());
    return mask;
}

CellMask solidCells(Solids& solids)
{
    CellMask mask(solids.map());
    const Projection& projection = solids.projection();
    const Rect all = projection.boundsOf(mask.area());
    solids.forEachTile(all, [&](const Solid& solid) {
        if (solid.surface != Surface::Ladder && solid.figure.facing == Point{})
            mask.set(projection.cellAt(solid.figure.box.center() + solid.offset));
    });
    int cellsLeft = 500'000;
    solids.forEachObject(all, [&](const Solid& solid) {
        const bool bears = solid.surface == Surface::Solid || solid.surface == Surface::OneWay;
        const CellRect cells =
            projection.cellsIn(solid.figure.box.translated(solid.offset).grown(0.5)).intersected(mask.area());
        for (int y = cells.y; bears && y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right() && --cellsLeft > 0; ++x) {
                // A line on a cell's upper edge counts for that cell.
                if (solid.figure.overlaps(projection.cellBox({x, y})
                                              .translated(solid.offset * -1 - Point{0, 0.5})
                                              .grown(solid.figure.closed ? -1 : 0)))
                    mask.set({x, y});
            }
        }
    });
    return mask;
}

Footing& Footing::operator+=(const Footing& other)
{
    free += other.free;
    onFloor += other.onFloor;
    underCeiling += other.underCeiling;
    buried += other.buried;
    return *this;
}

Footing footingOf(Solids& solids, const ObjectIndex& objects)
{
    constexpr int mostObjects = 300;
    const Map& map = solids.map();
    const double tile = map.grid.tileSize.height;
    const Rect bounds = mapBounds(map);
    Footing footing;
    for (const PlacedLayer& placed : placedLayers(map)) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        if (!layer || placed.parallax != Point{1, 1})
            continue;
        for (const Object& object : layer->objects) {
            if (footing.free + footing.buried >= mostObjects)
                return footing;
            const Rect box = objectBounds(map, solids.projection(), object).translated(placed.offset);
            if (!object.points.empty() || object.shape == Shape::Text || std::max(box.width, box.height) > 5 * tile ||
                !bounds.contains(box.center()) || solids.surfaceOf(*placed.layer, object) != Surface::None)
                continue;
            // What lies in a heap tells nothing, and is slow to look at.
            constexpr std::size_t heap = 32;
            if (objects.count(placed.layer->id, box.grown(tile), heap) == heap)
                continue;
            // A point often marks the middle of a figure, or its feet.
            const double reach = tile * (box.height < tile * 0.9 ? 1.05 : 0.45);
            const double middle = box.center().x - 0.5;
            if (solids.hasAnyIn({middle, box.center().y - (box.height > 0 ? 0.5 : tile / 4), 1, 1})) {
                ++footing.buried;
                continue;
            }
            ++footing.free;
            footing.onFloor += solids.hasAnyIn({middle, box.bottom() - tile / 8, 1, reach + tile / 8}) ? 1 : 0;
            footing.underCeiling += solids.hasAnyIn({middle, box.y - reach, 1, reach}) ? 1 : 0;
        }
    }
    return footing;
}

Footing footingIn(const MapGroup& group, const SolidSettings& solid)
{
    Footing footing;
    for (const Sample* sample : group.samples) {
        Solids solids(sample->map, sample->objects, solid, ObjectId::None);
        footing += footingOf(solids, sample->objects);
    }
    return footing;
}

} // namespace sightline
