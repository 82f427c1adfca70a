#include "core/automap/neighbours.h"

#include "core/geometry/projection.h"
#include "core/worlds/world_edits.h"

namespace sightline::automap {

std::vector<Neighbour> neighboursOf(const GameIndex& index, const std::filesystem::path& file, RuleLibrary& library)
{
    const IndexedWorld* world = index.worldOf(file);
    const std::vector<MapInWorld> maps = world ? placeWorld(index, *world) : std::vector<MapInWorld>();
    const auto home = std::ranges::find(maps, file, &MapInWorld::file);
    if (home == maps.end() || !home->map)
        return {};
    const Grid& grid = home->map->outline.grid;
    const Projection projection(grid);
    const Rect near = home->box.grown(std::max(grid.tileSize.width, grid.tileSize.height) / 2.0);
    std::vector<Neighbour> neighbours;
    for (const MapInWorld& other : maps) {
        if (&other == &*home || !other.map || !other.box.intersects(near))
            continue;
        const Grid& theirs = other.map->outline.grid;
        if (theirs.infinite || theirs.orientation != grid.orientation || theirs.tileSize != grid.tileSize)
            continue;
        const auto cellAt = [&](CellPos cell) -> std::optional<CellPos> {
            const Point center = Projection(theirs).cellCenter(cell) + other.origin - home->origin;
            const CellPos ours = projection.cellAt(center);
            return length(projection.cellCenter(ours) - center) < 1 ? std::optional(ours - cell) : std::nullopt;
        };
        // A second cell tells whether staggered rows are pushed alike.
        const auto origin = cellAt({0, 0});
        if (const auto map = origin && origin == cellAt({1, 1}) ? library.map(other.file) : failure(""))
            neighbours.push_back({other.file, *map, origin.value_or(CellPos())});
    }
    return neighbours;
}

Surroundings surroundingsOnDisk(const std::filesystem::path& file, RuleLibrary& library)
{
    const std::filesystem::path map = normalPath(file);
    return {library, map, [map, &library] {
                const auto index = placeAt(map).and_then([](const Place& place) { return indexGame(place); });
                return index ? neighboursOf(**index, map, library) : std::vector<Neighbour>();
            }};
}

} // namespace sightline::automap
