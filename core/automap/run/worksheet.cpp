#include "core/automap/run/worksheet.h"

#include "core/automap/rules/rule_library.h"
#include "core/cells/regions.h"
#include "core/platform/files.h"

namespace sightline::automap {

const TileGrid& Plane::cells()
{
    if (std::exchange(m_versionOfGrid, m_version) != m_version)
        m_grid.write(m_window, m_cells);
    return m_grid;
}

Worksheet::Worksheet(const Map& map, const RunOptions& options)
    : m_map(map), m_options(options),
      m_bounds(map.grid.infinite ? paintableArea(map.grid, {}) : CellRect{0, 0, map.grid.width, map.grid.height}),
      m_binding(map.tilesets)
{}

void Worksheet::cover(const CellRect& area)
{
    m_window = m_window.united(area.intersected(m_bounds));
}

const Layer* Worksheet::layerFor(const Map& map, const std::string& name) const
{
    const auto instead = m_options.readInstead.find(name);
    return findTargetLayer(map, instead == m_options.readInstead.end() ? name : instead->second);
}

Plane& Worksheet::plane(const std::string& name)
{
    auto found = std::ranges::find(m_planes, name, &Plane::name);
    if (found == m_planes.end()) {
        Plane& added = m_planes.emplace_back();
        added.name = name;
        if (const Layer* layer = m_options.startBlank.contains(name) ? nullptr : layerFor(m_map, name)) {
            const TileLayer& tiles = *layer->as<TileLayer>();
            added.layer = layer->id;
            added.isLocked = !m_options.isLive && placedLayer(m_map, layer->id).value_or(PlacedLayer()).locked;
            added.m_grid = tiles.cells;
            added.m_area = paintableArea(m_map.grid, tiles);
        }
        found = std::prev(m_planes.end());
    }
    if (found->m_window != m_window) {
        const TileGrid& cells = found->cells();
        found->m_cells.clear();
        found->m_cells.reserve(static_cast<std::size_t>(m_window.count()));
        expectFullUse(found->m_cells.data(), found->m_cells.capacity() * sizeof(Gid));
        found->m_cells.resize(static_cast<std::size_t>(m_window.count()));
        cells.read(m_window, found->m_cells);
        found->m_window = m_window;
        found->m_writable = m_window.intersected(found->m_area.value_or(m_window));
    }
    return *found;
}

bool Worksheet::hasNeighbours()
{
    if (!m_beside) {
        m_beside.emplace();
        for (const Neighbour& neighbour : m_options.neighbours ? m_options.neighbours() : std::vector<Neighbour>())
            m_beside->push_back({neighbour, m_binding.translatorFor(neighbour.map->tilesets)});
    }
    return !m_beside->empty();
}

Gid Worksheet::outside(const Plane& plane, CellPos cell, Border border, bool acrossSeams)
{
    if (acrossSeams && hasNeighbours()) {
        for (Beside& beside : *m_beside) {
            const Map& map = *beside.neighbour.map;
            const CellPos there = cell - beside.neighbour.origin;
            if (!CellRect{0, 0, map.grid.width, map.grid.height}.contains(there))
                continue;
            const auto [known, isNew] = beside.layers.try_emplace(plane.name);
            // What a live run makes beyond the seam depends on this map in turn, so it must not count.
            if (const Layer* layer =
                    isNew && !m_options.startBlank.contains(plane.name) ? layerFor(map, plane.name) : nullptr)
                known->second = &layer->as<TileLayer>()->cells;
            return known->second ? beside.translator(known->second->at(there)) : 0;
        }
    }
    if (border == Border::Nearest) {
        return plane.at({std::clamp(cell.x, m_window.x, m_window.right() - 1),
                         std::clamp(cell.y, m_window.y, m_window.bottom() - 1)});
    }
    return border == Border::Wrapped ? plane.at(wrappedInto(m_bounds, cell)) : border == Border::Empty ? 0 : nowhere;
}

} // namespace sightline::automap
