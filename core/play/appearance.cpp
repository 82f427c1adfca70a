#include "core/play/appearance.h"

#include "core/geometry/tile_lookup.h"
#include "core/model/resolve.h"

namespace sightline {

bool showsPicture(const Map& map, const Layer& layer, const Object& object, Point scene)
{
    if (!isTileObject(object))
        return false;
    const Projection projection(map.grid);
    bool above = false;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (placed.layer->id == layer.id) {
            if (!placed.visible)
                return false;
            above = true;
        } else if (placed.visible && placed.layer->as<TileLayer>()) {
            if (!above) // A map that has tiles below its objects means those above to cover them.
                return placedLayer(map, layer.id).value_or(PlacedLayer{}).visible;
            if (tileAt(projection, placed, scene).value_or(TileHit{}).gid != 0)
                return false;
        }
    }
    return true;
}

bool needsStandIn(const Map& map, ObjectId player, Point scene)
{
    const Layer* layer = map.layerOf(player);
    return !layer || !showsPicture(map, *layer, *map.findObject(player), scene);
}

bool isScenery(const Map& map, const Object& object, const Rect& drawn)
{
    return isTileObject(object) && object.name.empty() && classOf(map, object).empty() &&
           std::max(drawn.width, drawn.height) > 4.0 * map.grid.tileSize.height;
}

} // namespace sightline
