#include "core/scene/scene.h"

#include "core/geometry/projection.h"

namespace sightline {

Point PlacedMap::mapPixelToPlane(Point mapPixel) const
{
    return toPlane(Projection(map->grid).toScene(mapPixel));
}

Point PlacedMap::mapPixelAt(Point plane) const
{
    return Projection(map->grid).toMapPixel(fromPlane(plane));
}

Rect PlacedMap::bounds() const
{
    return mapBounds(*map).translated(origin);
}

Rect PlacedMap::reach() const
{
    double margin = std::max(map->grid.tileSize.width, map->grid.tileSize.height);
    for (const TilesetRef& entry : map->tilesets) {
        const Tileset& tileset = *entry.tileset;
        margin =
            std::max(margin, std::max(tileset.tileSize.width, tileset.tileSize.height) + length(tileset.tileOffset));
    }
    return pictureBounds(*map).grown(margin).translated(origin);
}

void Scene::addNeighbour(const Map& map, const ObjectIndex& objects, Point origin)
{
    m_maps.push_back({&map, &objects, origin});
}

Rect Scene::bounds() const
{
    Rect all = mainMap().bounds();
    for (const PlacedMap& placed : neighbours())
        all = all.united(placed.bounds());
    return all;
}

std::vector<std::size_t> Scene::mapsMeeting(const Rect& area) const
{
    std::vector<std::size_t> found{0};
    for (std::size_t index = 1; index < m_maps.size(); ++index) {
        if (m_maps[index].reach().intersects(area))
            found.push_back(index);
    }
    return found;
}

std::optional<std::size_t> Scene::mapAt(Point plane) const
{
    for (std::size_t index = 0; index < m_maps.size(); ++index) {
        const PlacedMap& placed = m_maps[index];
        if (mapCells(*placed.map).contains(Projection(placed.map->grid).cellAt(placed.fromPlane(plane))))
            return index;
    }
    return std::nullopt;
}

} // namespace sightline
