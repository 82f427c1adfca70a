#include "core/stamps/cutout.h"

#include "core/geometry/object_geometry.h"
#include "core/model/live_layer.h"
#include "core/objects/object_frame.h"
#include "core/objects/paths.h"
#include "core/objects/placing.h"
#include "core/objects/transforms.h"

#include <set>

namespace sightline {
namespace {

Point middleOfCell(const Grid& grid, CellPos cell)
{
    const Projection projection(grid);
    return projection.toMapPixel(projection.cellCenter(cell));
}

/// The map pixels in a cell.
Point cellSpan(const Grid& grid)
{
    const Size tile = grid.tileSize.toSize();
    return {std::max(1.0, grid.orientation == Orientation::Isometric ? tile.height : tile.width),
            std::max(1.0, tile.height)};
}

Layer emptyLike(const Layer& original)
{
    Layer layer;
    static_cast<LayerSettings&>(layer) = original;
    layer.id = original.id;
    // Its marks name cells of the map that it came from.
    setLiveSettings(layer, std::nullopt);
    if (const auto* content = original.as<ObjectLayer>())
        layer.content = ObjectLayer{.drawOrder = content->drawOrder, .color = content->color};
    return layer;
}

/// Moves each cell by the same columns and rows, onto another grid.
Cutout shiftedOnto(Cutout cutout, CellPos by, const Grid& grid)
{
    const Grid old = std::exchange(cutout.map.grid, grid);
    const Point scale{cellSpan(grid).x / cellSpan(old).x, cellSpan(grid).y / cellSpan(old).y};
    const auto scaled = [scale](Point at) { return Point{at.x * scale.x, at.y * scale.y}; };
    const ObjectIds ids = cutout.objectIds();
    if (scale != Point{1, 1}) {
        cutout.map.editObjects(ids, [&](Object& object) {
            object.position = tidy(scaled(object.position));
            object.points.update([&](std::vector<Point>& points) {
                for (Point& point : points)
                    point = tidy(scaled(point));
            });
            // A picture and a text are drawn at their own size on any grid, as the tiles are.
            if (!isTileObject(object) && object.shape != Shape::Text)
                object.size = {tidy(object.size.width * scale.x), tidy(object.size.height * scale.y)};
        });
    }
    moveObjects(cutout.map, ids,
                tidy(middleOfCell(grid, cutout.handle() + by) - scaled(middleOfCell(old, cutout.handle()))));
    for (Layer& layer : cutout.map.layers) {
        if (auto* tiles = layer.as<TileLayer>(); tiles && by != CellPos{}) {
            forEachTile(std::exchange(tiles->cells, {}),
                        [&](CellPos cell, Gid gid) { tiles->cells.set(cell + by, gid); });
        }
    }
    cutout.area = movedRect(cutout.area, by);
    return cutout;
}

} // namespace

bool Cutout::isEmpty() const
{
    return std::ranges::none_of(map.layers, holdsAnything);
}

std::int64_t Cutout::tileCount() const
{
    std::int64_t count = 0;
    for (const Layer& layer : map.layers) {
        if (const auto* tiles = layer.as<TileLayer>())
            forEachTile(tiles->cells, [&](CellPos, Gid) { ++count; });
    }
    return count;
}

ObjectIds Cutout::objectIds() const
{
    ObjectIds ids;
    map.forEachObject([&](const Layer&, const Object& object) { ids.push_back(object.id); });
    std::ranges::sort(ids);
    return ids;
}

bool holdsAnything(const Layer& layer)
{
    const auto* tiles = layer.as<TileLayer>();
    const auto* content = layer.as<ObjectLayer>();
    return (tiles && !tiles->cells.isEmpty()) || (content && !content->objects.empty());
}

Point anchorOf(const Map& map, const Projection& projection, const Object& object)
{
    const Rect bounds = objectBounds(map, projection, object);
    if (!runsDiagonally(map.grid) || !isTileObject(object))
        return bounds.center();
    return {bounds.center().x, bounds.bottom() - std::min(bounds.height, 1.0 * map.grid.tileSize.height) / 2};
}

ObjectIds objectsIn(const Map& map, std::span<const PlacedLayer> layers, const CellSet& region, Point offset)
{
    const Projection projection(map.grid);
    const Size cell = map.grid.tileSize.toSize();
    const Rect room = projection.boundsOf(region.bounds()).grown(std::max(cell.width, cell.height));
    ObjectIds ids;
    for (const PlacedLayer& placed : layers) {
        const auto* content = placed.layer->as<ObjectLayer>();
        if (!content)
            continue;
        for (const Object& object : content->objects) {
            if (!region.contains(projection.cellAt(anchorOf(map, projection, object) + placed.offset - offset)))
                continue;
            const Rect bounds = objectBounds(map, projection, object);
            if (isTileObject(object) || (bounds.width <= room.width && bounds.height <= room.height))
                ids.push_back(object.id);
        }
    }
    std::ranges::sort(ids);
    return ids.empty() ? ids : withTheirPaths(map, std::move(ids));
}

Cutout cutOut(const Map& map, std::span<const PlacedLayer> layers, const CellSet& region, Point offset)
{
    Cutout cutout{.area = region.bounds()};
    cutout.map.tilesets = map.tilesets;
    cutout.map.grid = map.grid;
    cutout.map.renderOrder = map.renderOrder;
    const ObjectIds ids = objectsIn(map, layers, region, offset);
    map.forEachLayer([&](const Layer& original) {
        const bool isAsked = std::ranges::count(layers, &original, &PlacedLayer::layer) > 0;
        Layer layer = emptyLike(original);
        if (const auto* tiles = original.as<TileLayer>(); tiles && isAsked) {
            layer.content = TileLayer{.cells = stampFrom(tiles->cells, region).cells};
            cutout.map.layers.push_back(std::move(layer));
        } else if (const auto* content = original.as<ObjectLayer>()) {
            content->objects.forEach(ids,
                                     [&](const Object& object) { layer.as<ObjectLayer>()->objects.append(object); });
            if (isAsked || holdsAnything(layer))
                cutout.map.layers.push_back(std::move(layer));
        }
    });
    return cutout;
}

Cutout cutoutOf(const Map& map, const Stamp& stamp)
{
    Cutout cutout = cutOut(map, {}, {}, {});
    cutout.area = stamp.area;
    cutout.map.layers.emplace_back().content = TileLayer{.cells = stamp.cells};
    return cutout;
}

Point wayBetween(const Grid& grid, CellPos from, CellPos to)
{
    return tidy(middleOfCell(grid, to) - middleOfCell(grid, from));
}

Cutout fittedTo(const Cutout& cutout, const Grid& grid)
{
    const Grid& old = cutout.map.grid;
    // Where the other rows are the pushed ones, the shape is the same one row further on.
    const bool isOutOfStep = Projection(old).isStaggered() && Projection(grid).isStaggered() &&
                             old.staggerAxis == grid.staggerAxis && old.staggerIndex != grid.staggerIndex;
    const CellPos step = grid.staggerAxis == StaggerAxis::X ? CellPos{1, 0} : CellPos{0, 1};
    return old == grid ? cutout : shiftedOnto(cutout, isOutOfStep ? step : CellPos{}, grid);
}

Cutout movedTo(const Cutout& cutout, CellPos at, const Stencil& stencil)
{
    const Map& map = cutout.map;
    const CellRect& area = cutout.area;
    const Lattice lattice(map.grid);
    const Projection projection(map.grid);
    Cutout moved = cutout;
    moved.area = movedRect(area, at - cutout.handle());
    for (Layer& layer : moved.map.layers) {
        if (auto* tiles = layer.as<TileLayer>()) {
            const Stamp stamp{std::exchange(tiles->cells, {}), area};
            placeStamp(tiles->cells, stamp, at, lattice, stencil);
        }
    }
    ObjectIds barred;
    map.forEachObject([&](const Layer&, const Object& object) {
        const CellPos inside = nearestCellIn(area, projection.cellAt(anchorOf(map, projection, object)));
        if (!stencil.allows(lattice.carried(inside, cutout.handle(), at)))
            barred.push_back(object.id);
    });
    std::ranges::sort(barred);
    removeObjects(moved.map, barred);
    moveObjects(moved.map, moved.objectIds(), wayBetween(map.grid, cutout.handle(), at));
    return moved;
}

Map asMap(const Cutout& cutout)
{
    const CellPos by{-cutout.area.x, -cutout.area.y};
    Grid grid = cutout.map.grid;
    grid.width = cutout.area.width;
    grid.height = cutout.area.height;
    grid.infinite = false;
    if (!Lattice(grid).keepsShapes(by))
        grid.staggerIndex = grid.staggerIndex == StaggerIndex::Odd ? StaggerIndex::Even : StaggerIndex::Odd;
    Map map = shiftedOnto(cutout, by, grid).map;
    for (Layer& layer : map.layers) {
        layer.id = map.takeLayerId();
        if (auto* tiles = layer.as<TileLayer>())
            tiles->area = {0, 0, grid.width, grid.height};
    }

    const ObjectIds ids = cutout.objectIds();
    map.editObjects(ids, [](Object& object) { object.storedId.reset(); });
    const int highest = ids.empty() ? 0 : number(ids.back());
    map.nextObjectId = std::min(highest, std::numeric_limits<int>::max() - 1) + 1;
    std::set<Gid> used;
    const auto linkWithin = [&](ObjectId link) {
        return std::ranges::binary_search(ids, link) ? link : ObjectId::None;
    };
    const auto noteTileset = [&](Gid gid) {
        if (const auto tile = tileOf(map, gid))
            used.insert(tile->owner->firstGid);
        return gid;
    };
    changeReferences(map, *cutout.project, {.link = linkWithin, .gid = noteTileset});
    std::erase_if(map.tilesets, [&](const TilesetRef& tileset) { return !used.contains(tileset.firstGid); });
    // The format asks that the first tileset start at 1.
    if (const Gid gap = used.empty() ? 0 : *used.begin() - 1; gap > 0) {
        changeReferences(map, {}, {.gid = [gap](Gid gid) { return gid > gap ? gid - gap : 0; }});
        for (TilesetRef& tileset : map.tilesets)
            tileset.firstGid -= gap;
    }
    return map;
}

Cutout wholeOf(const Map& map)
{
    Cutout cutout = cutOut(map, {}, {}, {});
    if (!map.grid.infinite)
        cutout.area = {0, 0, map.grid.width, map.grid.height};
    map.forEachLayer([&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        if (tiles)
            cutout.area = cutout.area.united(tiles->cells.bounds());
        if (tiles || layer.as<ObjectLayer>())
            cutout.map.layers.push_back(layer);
    });
    if (cutout.area.isEmpty())
        cutout.area = {0, 0, 1, 1};
    return cutout;
}

} // namespace sightline
