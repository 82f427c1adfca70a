#include "core/cells/set_cell.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/model/resolve.h"

namespace sightline {
namespace {

/// A tileset that is missing, or whose image is, may have any tile.
bool mayBeATile(const Map& map, Gid gid)
{
    const auto tile = tileOf(map, gid);
    return tile && (tile->tileset().pictureOf(tile->id) || tile->tileset().idCount() == 0);
}

} // namespace

Status setCell(Map& map, LayerId id, CellPos cell, Gid gid)
{
    Layer* layer = map.findLayer(id);
    auto* tiles = layer ? layer->as<TileLayer>() : nullptr;
    if (!tiles)
        return failure(Words::tr("That tile layer is no longer in the map; select another."));
    if (tiles->damaged) {
        return failure(
            Words::tr("layer \"{}\" is damaged, so it is kept as it is and its cells cannot be changed", layer->name));
    }
    const bool inside = map.grid.infinite ? std::max(std::llabs(cell.x), std::llabs(cell.y)) < limits::cellCoordinate
                                          : tiles->area.contains(cell);
    if (!inside)
        return failure(Words::tr("cell {},{} is outside layer \"{}\"", cell.x, cell.y, layer->name));
    if (gid != 0 && withoutFlips(gid) != withoutFlips(tiles->cells.at(cell)) && !mayBeATile(map, gid))
        return failure(Words::tr("tile {} is in no tileset of this map", withoutFlips(gid)));
    tiles->cells.set(cell, gid);
    return {};
}

} // namespace sightline
