#include "core/maps/map_shape.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/cells/painting.h"
#include "core/geometry/object_geometry.h"
#include "core/layers/layer_tree.h"
#include "core/model/live_layer.h"
#include "core/objects/placing.h"

#include <set>

namespace sightline {
namespace {

/// Lays the tiles of `from` over `into`, moved by `by`, as far as they land in `area`.
void copyMoved(const TileGrid& from, CellPos by, const CellRect& area, TileGrid& into)
{
    std::set<CellPos> corners;
    from.forEachChunk([&](CellPos corner, const Chunk&) {
        forEachChunkCorner(movedRect(chunkArea(corner), by).intersected(area),
                           [&](CellPos target) { corners.insert(target); });
    });
    for (const CellPos corner : corners) {
        const CellRect part = chunkArea(corner).intersected(area);
        Chunk rows{};
        from.read(movedRect(part, CellPos{} - by), rows);
        into.write(part, rows);
    }
}

std::optional<CellPos> landingIn(const CellRect& area, CellPos cell)
{
    return area.contains(cell) ? std::optional(cell) : std::nullopt;
}

/// The layer and, if it is a group, all inside it; every layer for none.
std::set<LayerId> layersUnder(const Map& map, LayerId top)
{
    std::set<LayerId> ids;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (top == LayerId::None || placed.layer->id == top || ids.contains(placed.parent))
            ids.insert(placed.layer->id);
    }
    return ids;
}

/// How far an object moves, in map pixels, with a cell that goes from the origin of one grid to `cell` on another.
Point objectStep(const Grid& before, const Grid& after, CellPos cell)
{
    if (Projection(after).isStaggered())
        return Projection(after).cellBox(cell).topLeft() - Projection(before).cellBox({}).topLeft();
    const int across = after.orientation == Orientation::Isometric ? after.tileSize.height : after.tileSize.width;
    return {1.0 * cell.x * across, 1.0 * cell.y * after.tileSize.height};
}

/// Moves what is not tiles. `then` sees each object once it has moved.
void moveLooseContent(Layer& layer, const Grid& before, const Grid& after, CellPos by,
                      const std::function<void(Object&)>& then = {})
{
    if (layer.as<ImageLayer>())
        layer.offset =
            layer.offset + Projection(after).cellBox(by).topLeft() - Projection(before).cellBox({}).topLeft();
    auto* content = layer.as<ObjectLayer>();
    if (!content || by == CellPos{})
        return;
    const Point step = objectStep(before, after, by);
    for (Object object : std::exchange(content->objects, {})) {
        object.position = object.position + step;
        if (then)
            then(object);
        content->objects.append(std::move(object));
    }
}

/// Rows that move by an odd number stay pushed, so that the map looks the same.
void keepStagger(Grid& grid, CellPos by)
{
    if (!Lattice(grid).keepsShapes(by))
        grid.staggerIndex = grid.staggerIndex == StaggerIndex::Odd ? StaggerIndex::Even : StaggerIndex::Odd;
}

Status checkMapSize(const CellRect& area)
{
    if (area.isEmpty())
        return failure(Words::tr("A map needs at least one column and one row."));
    if (area.count() > limits::cells) {
        return failure(Words::tr("{} × {} is {} cells, past the limit of 2^28 ({}).", area.width, area.height,
                                 area.count(), limits::cells));
    }
    return {};
}

CellRect tileBounds(const Map& map)
{
    CellRect used;
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            used = used.united(tiles->cells.bounds());
    });
    return used;
}

} // namespace

Result<Map> newMap(const Grid& grid, LayerFormat format)
{
    Map map;
    map.grid = grid;
    const Projection projection(grid);
    const Point unit = grid.orientation == Orientation::Isometric
                           ? objectStep(grid, grid, {1, 1})
                           : Point{1.0 * grid.tileSize.width, 1.0 * grid.tileSize.height};
    // A little smaller than a cell, so that it fits through a gap of one.
    const Size size{std::max(1.0, std::round(unit.x * 0.75)), std::max(1.0, std::round(unit.y * 0.75))};
    const Point center = projection.toMapPixel(projection.cellCenter({grid.width / 2, grid.height / 2}));
    const Object player{.name = "player",
                        .position = {std::round(center.x - size.width / 2), std::round(center.y - size.height / 2)},
                        .size = size};
    // "player" and "Ground" are not translated: play finds the player, and guesses what is solid, by these names.
    return checkMapSize({0, 0, grid.width, grid.height})
        .and_then([&] { return addLayer(map, LayerKind::Tiles, "Ground"); })
        .and_then([&](LayerId ground) {
            map.findLayer(ground)->as<TileLayer>()->format = format;
            return addLayer(map, LayerKind::Objects, Words::tr("Objects"));
        })
        .and_then([&](LayerId objects) { return addObject(map, objects, player); })
        .map([&](ObjectId) { return map; });
}

std::int64_t countTilesOutside(const Map& map, const CellRect& kept, LayerId only)
{
    std::int64_t count = 0;
    const std::set<LayerId> ids = layersUnder(map, only);
    map.forEachLayer([&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        if (!tiles || !ids.contains(layer.id))
            return;
        tiles->cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
            if (kept.intersected(chunkArea(corner)) == chunkArea(corner))
                return;
            count += std::ssize(chunk) - std::ranges::count(chunk, Gid{0});
            CellSet::forEachIn(corner, CellSet::maskOf(corner, kept),
                               [&](CellPos cell) { count -= chunk[indexInChunk(cell)] != 0 ? 1 : 0; });
        });
    });
    return count;
}

Status resizeMap(Map& map, const CellRect& kept)
{
    if (Status possible = checkMapSize(kept).and_then([&] { return checkUndamaged(map); }); !possible)
        return possible;
    const Grid before = map.grid;
    const CellPos by{-kept.x, -kept.y};
    const CellRect area = movedRect(kept, by);
    map.grid.width = kept.width;
    map.grid.height = kept.height;
    map.grid.infinite = false;
    keepStagger(map.grid, by);
    map.editEachLayer([&](Layer& layer) {
        if (auto* tiles = layer.as<TileLayer>())
            tiles->area = area;
    });
    return checkCellLimit(map).map([&] {
        map.editEachLayer([&](Layer& layer) {
            moveLooseContent(layer, before, map.grid, by);
            auto* tiles = layer.as<TileLayer>();
            if (tiles && (by != CellPos{} || area.united(tiles->cells.bounds()) != area))
                copyMoved(std::exchange(tiles->cells, {}), by, area, tiles->cells);
            moveMarks(layer, [&](CellPos cell) { return landingIn(area, cell + by); });
        });
    });
}

Status cropMap(Map& map, const CellRect& kept)
{
    if (!map.grid.infinite)
        return resizeMap(map, kept);
    return checkUndamaged(map).map([&] {
        map.editEachLayer([&](Layer& layer) {
            if (auto* tiles = layer.as<TileLayer>())
                copyMoved(std::exchange(tiles->cells, {}), {}, kept, tiles->cells);
            moveMarks(layer, [&](CellPos cell) { return landingIn(kept, cell); });
        });
    });
}

std::int64_t countTilesLost(const Map& map, const Shift& shift)
{
    if (map.grid.infinite || shift.wrap)
        return 0;
    return countTilesOutside(map, movedRect(mapCells(map), CellPos{} - shift.by), shift.only);
}

Status shiftMap(Map& map, const Shift& shift)
{
    const Grid before = map.grid;
    const bool wraps = shift.wrap && !before.infinite && before.width > 0 && before.height > 0;
    const CellPos by = wraps ? CellPos{shift.by.x % before.width, shift.by.y % before.height} : shift.by;
    const CellRect reach = paintableArea({.infinite = true}, {});
    if (before.infinite && reach.united(movedRect(tileBounds(map), by)) != reach)
        return failure(Words::tr("That would put tiles past the limit of 2^28 columns or rows from the origin."));
    if (shift.only == LayerId::None)
        keepStagger(map.grid, by);

    // Two cells on from the origin, a staggered grid is pushed as it is there.
    const Point pitch = objectStep(before, before, {2, 2}) * 0.5;
    // By the cell that its middle is in: a tile object's position is on the edge of the row below.
    const Projection projection(map.grid);
    const auto wrapped = [&](Object& object) {
        if (!wraps)
            return;
        const CellPos cell = projection.cellAt(objectBounds(map, projection, object).center());
        object.position.x -= by.x == 0 ? 0 : pitch.x * before.width * floorDiv(cell.x, before.width);
        object.position.y -= by.y == 0 ? 0 : pitch.y * before.height * floorDiv(cell.y, before.height);
    };
    const std::set<LayerId> ids = layersUnder(map, shift.only);
    Status status;
    map.editEachLayer([&](Layer& layer) {
        if (!ids.contains(layer.id) || !status)
            return;
        status = checkUndamaged(layer);
        moveLooseContent(layer, before, map.grid, by, wrapped);
        auto* tiles = layer.as<TileLayer>();
        if (!tiles)
            return;
        const TileGrid old = std::exchange(tiles->cells, {});
        const CellRect area = paintableArea(before, *tiles);
        for (int turn = 0; turn < (wraps ? 9 : 1); ++turn) {
            const CellPos round{((turn + 1) % 3 - 1) * area.width, ((turn / 3 + 1) % 3 - 1) * area.height};
            const CellRect landing = wraps ? area.intersected(movedRect(area, by + round)) : area;
            copyMoved(old, by + round, landing, tiles->cells);
        }
        moveMarks(layer,
                  [&](CellPos cell) { return landingIn(area, wraps ? wrappedInto(area, cell + by) : cell + by); });
    });
    return status;
}

Status setMapInfinite(Map& map, bool infinite)
{
    if (map.grid.infinite == infinite)
        return {};
    if (!infinite)
        return resizeMap(map,
                         tileBounds(map).united({0, 0, std::max(1, map.grid.width), std::max(1, map.grid.height)}));
    map.grid.infinite = true;
    return checkUndamaged(map).and_then([&] { return checkCellLimit(map); });
}

} // namespace sightline
