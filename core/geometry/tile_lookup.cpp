#include "core/geometry/tile_lookup.h"

namespace sightline {

std::optional<TileHit> tileAt(const Projection& projection, const PlacedLayer& placed, Point scene)
{
    const auto* tiles = placed.layer->as<TileLayer>();
    const CellPos cell = projection.cellAt(scene - placed.offset);
    if (!tiles || (!projection.grid().infinite && !tiles->area.contains(cell)))
        return std::nullopt;
    return TileHit{placed.layer, cell, tiles->cells.at(cell)};
}

std::vector<TileHit> tilesAt(const Map& map, Point scene)
{
    const Projection projection(map.grid);
    std::vector<TileHit> hits;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (const auto hit = tileAt(projection, placed, scene))
            hits.push_back(*hit);
    }
    return hits;
}

} // namespace sightline
