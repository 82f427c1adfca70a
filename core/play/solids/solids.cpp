#include "core/play/solids/solids.h"

#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "core/model/resolve.h"
#include "core/play/solids/sides.h"

namespace sightline {
namespace {

bool segmentCrosses(Point from, Point to, const Rect& box)
{
    if (!Rect::spanning(from, to).intersects(box))
        return false;
    const Point normal{to.y - from.y, from.x - to.x};
    const Point away = box.center() - from;
    const double radius = (std::abs(normal.x) * box.width + std::abs(normal.y) * box.height) / 2;
    return std::abs(away.x * normal.x + away.y * normal.y) <= radius;
}

Size pictureSize(const Map& map, const TileRef& tile)
{
    const auto picture = tile.tileset().pictureOf(tile.id);
    return (picture && !picture->part.size().isEmpty() ? picture->part.size() : map.grid.tileSize).toSize();
}

/// Shapes in a tile's pixels on its flipped picture, whose top-left, top-right and bottom-left are the given corners.
std::vector<Figure> collisionFigures(const Map& map, const TileRef& tile, std::span<const Object> shapes, Point origin,
                                     Point right, Point bottom)
{
    const Size size = pictureSize(map, tile);
    const TilesetGrid& grid = tile.tileset().grid;
    const bool isometric = grid.orientation == Orientation::Isometric && !grid.size.isEmpty();
    Map plane;
    plane.grid = {.orientation = isometric ? Orientation::Isometric : Orientation::Orthogonal,
                  .width = 1,
                  .height = 1,
                  .tileSize = isometric ? grid.size : PixelSize{1, 1}};
    const Projection projection(plane.grid);
    const double lowered = isometric ? size.height - grid.size.height : 0;
    const bool hexagonal = map.grid.orientation == Orientation::Hexagonal;
    const double turn = ((tile.flips & flipDiagonal) != 0 ? 60 : 0) + ((tile.flips & rotateHex120) != 0 ? 120 : 0);
    const Point center = (right + bottom) * 0.5;

    std::vector<Figure> figures;
    for (const Object& shape : shapes) {
        std::vector<Point> points = objectOutline(plane, projection, shape);
        for (Point& point : points) {
            Point share{point.x / size.width, (point.y + lowered) / size.height};
            if ((tile.flips & flipDiagonal) != 0 && !hexagonal)
                std::swap(share.x, share.y);
            share.x = (tile.flips & flipHorizontal) != 0 ? 1 - share.x : share.x;
            share.y = (tile.flips & flipVertical) != 0 ? 1 - share.y : share.y;
            point = origin + (right - origin) * share.x + (bottom - origin) * share.y;
            if (hexagonal)
                point = rotatedAbout(point, center, turn);
        }
        Figure figure = Figure::through(std::move(points), shape.shape != Shape::Polyline);
        if (figure.box.width > 0 || figure.box.height > 0)
            figures.push_back(std::move(figure));
    }
    return figures;
}

/// Where a tile's picture is, from the top-left of its cell's box.
Rect pictureInCell(const Map& map, const TileRef& tile, Size cell)
{
    Size size = tile.tileset().renderSize == TileRenderSize::Grid ? cell : pictureSize(map, tile);
    if ((tile.flips & flipDiagonal) != 0 && map.grid.orientation != Orientation::Hexagonal)
        std::swap(size.width, size.height);
    return Rect{0, cell.height - size.height, size.width, size.height}.translated(tile.tileset().tileOffset);
}

bool hasShapes(const std::optional<TileRef>& tile)
{
    return tile && tile->entry() && !tile->entry()->collision.empty();
}

double overhangOf(const Map& map)
{
    const Size cell = map.grid.tileSize.toSize();
    double overhang = 0;
    for (const TilesetRef& owner : map.tilesets) {
        for (const Tile& entry : owner.tileset->tiles) {
            if (entry.collision.empty())
                continue;
            const TileRef tile{&owner, entry.id, 0};
            const Rect picture = pictureInCell(map, tile, cell);
            double spill = 0; // Of a shape past the picture, which a flip may turn to any side.
            for (const Figure& figure :
                 collisionFigures(map, tile, entry.collision, {}, {picture.width, 0}, {0, picture.height})) {
                spill = std::max({spill, -figure.box.x, -figure.box.y, figure.box.right() - picture.width,
                                  figure.box.bottom() - picture.height});
            }
            overhang = std::max(overhang, std::max(picture.width, picture.height) - std::min(cell.width, cell.height) +
                                              length(owner.tileset->tileOffset) + spill);
        }
    }
    constexpr double mostCells = 64;
    return std::min(overhang, mostCells * std::min(cell.width, cell.height));
}

bool picksTiles(const Selector& selector)
{
    return !selector.gids.empty() || !selector.classes.empty() || !selector.properties.empty() ||
           !selector.tiles.empty();
}

Surface surfaceInRole(Role role, Surface own)
{
    return role == Role::None ? own : role == Role::Breakable ? Surface::Solid : Surface::None;
}

/// A thin figure for each side of `box` that blocks, in each way that it does.
std::vector<Figure> sideFigures(const Rect& box, const Sides& sides)
{
    if (sides.noEntry.all())
        return {{.box = box}};
    const auto corners = cornersOf(box);
    std::vector<Figure> figures;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Rect edge = Rect::spanning(corners[side], corners[(side + 1) % corners.size()]);
        if (sides.noEntry[side])
            figures.push_back({.box = edge, .facing = sideNormals[side]});
        if (sides.noExit[side])
            figures.push_back({.box = edge, .facing = sideNormals[side] * -1});
    }
    return figures;
}

} // namespace

std::vector<Point> shapeOfPixels(const TileRef& tile, const OpacityReader& read)
{
    const auto picture = read ? tile.tileset().pictureOf(tile.id) : std::nullopt;
    if (!picture)
        return {};
    constexpr std::uint8_t faint = 24; // Collision tiles are often translucent.
    const Opacity pixels = read(*picture->image, picture->part);
    const PixelOutline outline = outlineOfPixels(pixels, faint);
    if (!outline.isFilled)
        return {};
    // A small mark in the middle of a tile stands for all of it, and so does a block with a margin.
    const Rect box = boxAround(outline.corners);
    const Size whole = pixels.size.toSize();
    const int edgesMet = (box.x == 0) + (box.y == 0) + (box.right() == whole.width) + (box.bottom() == whole.height);
    const bool isWhole = outline.isBox && box.width * box.height > 0.8 * whole.width * whole.height;
    return edgesMet < 2 || isWhole ? std::vector<Point>() : outline.corners;
}

Figure Figure::through(std::vector<Point> points, bool closed)
{
    const Rect box = boxAround(points);
    const auto corners = cornersOf(box);
    bool isBox = closed && points.size() == corners.size() && std::ranges::is_permutation(points, corners);
    isBox = isBox && points[0].x != points[2].x && points[0].y != points[2].y;
    if (isBox || (box.width == 0 && box.height == 0))
        points.clear();
    return {box, std::move(points), closed};
}

void Figure::forEachEdge(const std::function<void(Point, Point)>& visit) const
{
    for (std::size_t index = closed ? 0 : 1; index < points.size(); ++index)
        visit(points[(index + points.size() - 1) % points.size()], points[index]);
}

bool Figure::overlaps(const Rect& other) const
{
    if (!box.intersects(other))
        return false;
    bool crossed = points.empty() || (closed && polygonContains(points, other.center()));
    if (!crossed)
        forEachEdge([&](Point from, Point to) { crossed = crossed || segmentCrosses(from, to, other); });
    return crossed;
}

Solids::Solids(Map map, ObjectIndex objects, SolidSettings settings, ObjectId player, OpacityReader opacity,
               GameRules rules)
    : m_map(std::move(map)), m_objects(std::move(objects)), m_settings(std::move(settings)), m_player(player),
      m_opacity(std::move(opacity)), m_projection(m_map.grid), m_roles(m_map, std::move(rules)),
      m_layerSurfaces(layerSurfaces(m_map, m_settings)), m_exceptedLayers(layersPicked(m_settings.except, m_map)),
      m_overhang(m_settings.tileShapes ? overhangOf(m_map) : 0)
{
    const bool byTile = m_settings.tileShapes || goesByWalkable(m_map, m_settings) ||
                        m_settings.sides != SideProperties() || picksTiles(m_settings) ||
                        picksTiles(m_settings.oneWay) || picksTiles(m_settings.ladders);
    for (const PlacedLayer& placed : placedLayers(m_map)) {
        const auto picked = m_layerSurfaces.find(placed.layer->id);
        const Surface surface = picked == m_layerSurfaces.end() ? Surface::None : picked->second;
        // A layer with parallax is scenery, unless the settings pick it.
        const bool isGround = placed.parallax == Point{1, 1};
        const bool maySolidify =
            !m_exceptedLayers.contains(placed.layer->id) && (surface != Surface::None || (byTile && isGround));
        if (placed.layer->as<TileLayer>() && (maySolidify || (isGround && m_roles.reachesTilesOf(*placed.layer))))
            m_tileLayers.push_back({placed, surface, maySolidify});
        else if (placed.layer->as<ObjectLayer>())
            m_objectLayers.push_back(placed);
    }
}

const Solids::Shaped& Solids::shapedTile(Gid gid, const Source& source)
{
    const Layer& layer = *source.placed.layer;
    const auto [entry, isNew] =
        m_tiles.try_emplace(std::uint64_t{gid} << 32 | static_cast<std::uint32_t>(number(layer.id)));
    Shaped& shaped = entry->second;
    if (!isNew)
        return shaped;
    shaped.casting = m_roles.ofTile(layer, gid);
    shaped.surface = surfaceInRole(
        shaped.casting.role, source.maySolidify ? tileSurface(m_map, m_settings, gid, source.surface) : Surface::None);
    if (shaped.surface == Surface::None && shaped.casting.role == Role::None)
        return shaped;
    const Rect cell = m_projection.cellBox({});
    const auto tile = tileOf(m_map, gid);
    const bool isSquare = m_map.grid.orientation == Orientation::Orthogonal;
    std::vector<Object> shapes;
    if ((m_settings.tileShapes || shaped.casting.role == Role::Hazard) && hasShapes(tile)) {
        shapes = tile->entry()->collision;
    } else if (m_settings.pixels && tile && isSquare && shaped.surface != Surface::Ladder &&
               shaped.casting.role == Role::None &&
               pictureInCell(m_map, *tile, cell.size()) == Rect{0, 0, cell.width, cell.height}) {
        if (std::vector<Point> corners = shapeOfPixels(*tile, m_opacity); !corners.empty())
            shapes.push_back({.shape = Shape::Polygon, .points = std::move(corners)});
    }
    const Sides sides = tile && tile->entry() && isSquare && !picksTile(m_settings, m_map, gid)
                            ? blockedSides(m_settings.sides, tile->entry()->properties).value_or(Sides())
                            : Sides();
    if (tile && !shapes.empty()) {
        const auto corners = cornersOf(pictureInCell(m_map, *tile, cell.size()));
        shaped.figures = collisionFigures(m_map, *tile, shapes, corners[0], corners[1], corners[3]);
    } else if (sides != Sides()) {
        shaped.figures = sideFigures({0, 0, cell.width, cell.height}, sides);
    } else {
        std::vector<Point> outline = m_projection.cellOutline({});
        for (Point& point : outline)
            point = point - cell.topLeft();
        shaped.figures = {Figure::through(std::move(outline), true)};
    }
    return shaped;
}

Surface Solids::surfaceOf(const Layer& layer, const Object& object) const
{
    const bool hasOutline = object.size != Size{} || !object.points.empty() || isTileObject(object);
    if (object.id == m_player || !hasOutline || m_exceptedLayers.contains(layer.id))
        return Surface::None;
    const auto picked = m_layerSurfaces.find(layer.id);
    return objectSurface(m_map, m_settings, object, picked == m_layerSurfaces.end() ? Surface::None : picked->second);
}

const Solids::Shaped& Solids::shapedObject(const Layer& layer, const Object& object)
{
    const auto [entry, isNew] = m_shapedObjects.try_emplace(object.id);
    Shaped& shaped = entry->second;
    if (!isNew)
        return shaped;
    shaped.casting = m_roles.ofObject(layer, object);
    shaped.surface = surfaceInRole(shaped.casting.role, surfaceOf(layer, object));
    std::vector<Point> outline = objectOutline(m_map, m_projection, object);
    const auto tile = tileOf(m_map, object);
    const bool goesByShapes =
        (shaped.surface != Surface::None && m_settings.tileShapes) || shaped.casting.role == Role::Hazard;
    if (goesByShapes && hasShapes(tile) && outline.size() == 4)
        shaped.figures = collisionFigures(m_map, *tile, tile->entry()->collision, outline[0], outline[1], outline[3]);
    else
        shaped.figures = {Figure::through(std::move(outline), object.shape != Shape::Polyline)};
    if (shaped.surface == Surface::Solid && shaped.figures.size() == 1 && shaped.figures.front().points.empty()) {
        if (const auto sides = blockedSides(m_settings.sides, object.properties))
            shaped.figures = sideFigures(shaped.figures.front().box, *sides);
    }
    return shaped;
}

void Solids::forEachTile(const Rect& area, const Visitor& visit)
{
    for (const Source& source : m_tileLayers) {
        const PlacedLayer& placed = source.placed;
        const TileLayer& tiles = *placed.layer->as<TileLayer>();
        if (tiles.cells.isEmpty())
            continue;
        CellRect cells = m_projection.cellsIn(area.translated(placed.offset * -1).grown(m_overhang));
        if (!m_map.grid.infinite)
            cells = cells.intersected(tiles.area);
        // A small area is read at once, and a large one in strips.
        const int rows = std::clamp(4096 / std::max(1, cells.width), 1, std::max(1, cells.height));
        m_strip.resize(static_cast<std::size_t>(cells.width) * static_cast<std::size_t>(rows));
        const Shaped* shaped = nullptr;
        Gid shapedGid = 0;
        for (int y = cells.y; y < cells.bottom(); ++y) {
            const int inStrip = (y - cells.y) % rows;
            if (inStrip == 0)
                tiles.cells.read({cells.x, y, cells.width, rows}, m_strip);
            for (int x = cells.x; x < cells.right(); ++x) {
                const Gid gid = m_strip[static_cast<std::size_t>(inStrip * cells.width + x - cells.x)];
                if (gid == 0)
                    continue;
                if (gid != shapedGid)
                    shaped = &shapedTile(shapedGid = gid, source);
                for (const Figure& figure : shaped->figures) {
                    const Point offset = m_projection.cellBox({x, y}).topLeft() + placed.offset;
                    if (figure.box.translated(offset).intersects(area))
                        visit({figure, offset, shaped->surface, placed.layer, gid, nullptr, shaped->casting});
                }
            }
        }
    }
}

void Solids::forEachObject(const Rect& area, const Visitor& visit)
{
    for (const PlacedLayer& placed : m_objectLayers) {
        for (const Object* object : m_objects.query(placed.layer->id, area.translated(placed.offset * -1))) {
            if (object->id == m_player)
                continue;
            const Shaped& shaped = shapedObject(*placed.layer, *object);
            for (const Figure& figure : shaped.figures)
                visit({figure, placed.offset, shaped.surface, placed.layer, object->gid, object, shaped.casting});
        }
    }
}

bool Solids::hasAnyIn(const Rect& area)
{
    bool found = false;
    const auto look = [&](const Solid& solid) {
        found = found || (solid.surface != Surface::None && solid.figure.overlaps(area.translated(solid.offset * -1)));
    };
    forEachTile(area, look);
    forEachObject(area, look);
    return found;
}

void Solids::addNeighbour(Maker make, Point origin, const Rect& reach)
{
    m_neighbours.push_back({std::move(make), origin, reach});
}

void Solids::forEachOfNeighbours(const Rect& area, const Visitor& visit)
{
    for (Neighbour& neighbour : m_neighbours) {
        if (!neighbour.reach.intersects(area))
            continue;
        if (const Maker make = std::exchange(neighbour.make, {}))
            neighbour.solids = make();
        if (!neighbour.solids) {
            visit({.figure = {.box = neighbour.reach}, .surface = Surface::Solid});
            continue;
        }
        const Visitor visitMoved = [&](Solid solid) {
            solid.offset = solid.offset + neighbour.origin;
            if ((solid.surface != Surface::None || solid.casting.role == Role::Water) &&
                solid.figure.box.translated(solid.offset).intersects(neighbour.reach))
                visit(solid);
        };
        const Rect own = area.translated(neighbour.origin * -1);
        neighbour.solids->forEachObject(own, visitMoved);
        neighbour.solids->forEachTile(own, visitMoved);
    }
}

} // namespace sightline
