#include "core/play/tools/solid_corrections.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/tile_lookup.h"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace sightline {
namespace {

constexpr std::array allSurfaces{Surface::Solid, Surface::OneWay, Surface::Ladder};

/// Nothing where the tileset's name does not tell it from the map's others, and a gid has to do.
std::optional<TileRef> namedTile(const Map& map, Gid gid)
{
    const auto tile = tileOf(map, gid);
    const auto isNamesake = [&](const TilesetRef& used) {
        return equalIgnoringCase(used.tileset->name, tile->tileset().name);
    };
    return tile && !tile->tileset().name.empty() && std::ranges::count_if(map.tilesets, isNamesake) == 1 ? tile
                                                                                                         : std::nullopt;
}

void setInLists(std::vector<Gid>& gids, TileIds& tiles, const Map& map, Gid gid, bool isListed)
{
    std::erase_if(gids, [&](Gid listed) { return withoutFlips(listed) == gid; });
    if (const auto tile = namedTile(map, gid))
        setListed(tiles, tile->tileset().name, tile->id, isListed);
    else if (isListed)
        gids.push_back(gid);
}

std::string tileWords(const Map& map, Gid gid)
{
    const auto tile = namedTile(map, gid);
    return tile ? Words::tr("tile {} of \"{}\"", tile->id, tile->tileset().name) : Words::tr("gid {}", gid);
}

std::string surfaceWords(const std::string& what, Surface surface)
{
    const std::array words{Words::tr("Make {} passable", what), Words::tr("Make {} solid", what),
                           Words::tr("Make {} one-way", what), Words::tr("Make {} a ladder", what)};
    return words[static_cast<std::size_t>(surface)];
}

} // namespace

std::optional<PointedSolid> pointedAt(Solids& solids, LayerId current, Point scene, double reach)
{
    const Rect spot = Rect{scene.x, scene.y, 0, 0}.grown(reach);
    const Map& map = solids.map();
    std::optional<PointedSolid> solid;
    std::optional<PointedSolid> other;
    for (const TileHit& hit : tilesAt(map, scene)) {
        const Gid gid = withoutFlips(hit.gid);
        if (gid != 0 && hit.layer->id == current)
            return PointedSolid{
                hit.layer, nullptr, gid,
                tileSurface(map, solids.settings(), gid, layerSurfaces(map, solids.settings())[current])};
        if (gid != 0 && placedLayer(map, hit.layer->id).value_or(PlacedLayer{}).visible)
            other = {.layer = hit.layer, .gid = gid};
    }
    const auto consider = [&](const Solid& found) {
        if (!found.figure.overlaps(spot.translated(found.offset * -1)) ||
            (found.surface == Surface::None && (!found.object || !found.object->visible || !found.layer->visible)))
            return;
        const Gid gid = withoutFlips(found.object ? gidInMap(map, *found.object) : found.gid);
        (found.surface == Surface::None ? other : solid) = {found.layer, found.object, gid, found.surface};
    };
    solids.forEachTile(spot, consider);
    solids.forEachObject(spot, consider);
    return solid ? solid : other;
}

std::string setKindSurface(SolidSettings& solid, const Map& map, const PointedSolid& pointed, Surface surface)
{
    const auto surfaceNow = [&] {
        const Surface layer = layerSurfaces(map, solid)[pointed.layer->id];
        return pointed.object ? objectSurface(map, solid, *pointed.object, layer)
                              : tileSurface(map, solid, pointed.gid, layer);
    };
    // Taking an earlier correction back may be enough, which keeps the lists short.
    if (pointed.gid != 0) {
        setInLists(solid.exceptGids, solid.except.tiles, map, pointed.gid, false);
        for (const Surface each : allSurfaces)
            setInLists(selectorFor(solid, each).gids, selectorFor(solid, each).tiles, map, pointed.gid, false);
        Selector& wanted = surface == Surface::None ? solid.except : selectorFor(solid, surface);
        if (surfaceNow() != surface)
            setInLists(surface == Surface::None ? solid.exceptGids : wanted.gids, wanted.tiles, map, pointed.gid, true);
        return surfaceWords(tileWords(map, pointed.gid), surface);
    }

    const std::string kind = pointed.object ? classOrName(map, *pointed.object) : "";
    const SolidSettings before = solid;
    if (pointed.object) {
        stopPicking(solid.except, map, *pointed.object);
        for (const Surface each : allSurfaces)
            stopPicking(selectorFor(solid, each), map, *pointed.object);
        if (surfaceNow() != surface && !kind.empty())
            (surface == Surface::None ? solid.except : selectorFor(solid, surface)).classes.push_back(kind);
        if (surfaceNow() == surface)
            return surfaceWords(kind.empty() ? Words::tr("objects like this") : Words::tr("class \"{}\"", kind),
                                surface);
    }
    solid = before;
    return setLayerSurface(solid, pointed.layer->name, surface);
}

std::string setLayerSurface(SolidSettings& solid, const std::string& name, Surface surface)
{
    const auto isIt = [&](const std::string& listed) { return equalIgnoringCase(listed, name); };
    std::erase_if(solid.except.layers, isIt);
    for (const Surface each : allSurfaces)
        std::erase_if(selectorFor(solid, each).layers, isIt);
    if (surface != Surface::None && !name.empty())
        selectorFor(solid, surface).layers.push_back(name);
    return surfaceWords(Words::tr("layer \"{}\"", name), surface);
}

std::string switchWalkable(SolidSettings& solid, const Map& map, Point scene)
{
    std::set<Gid> stack;
    for (const TileHit& hit : tilesAt(map, scene)) {
        if (hit.gid != 0)
            stack.insert(withoutFlips(hit.gid));
    }
    if (stack.empty())
        return {};
    const bool isFirst = !goesByWalkable(map, solid);
    const bool allAre = std::ranges::all_of(stack, [&](Gid gid) {
        const auto tile = tileOf(map, gid);
        return listsGid(solid.walkableGids, gid) || (tile && listsTile(solid.walkableTiles, *tile));
    });
    for (const Gid gid : stack)
        setInLists(solid.walkableGids, solid.walkableTiles, map, gid, !allAre);
    const std::string tiles =
        stack.size() == 1 ? tileWords(map, *stack.begin()) : Words::trCount("{} tile", "{} tiles", stack.size());
    return allAre    ? Words::tr("Make {} no longer walkable", tiles)
           : isFirst ? Words::tr("Make {} walkable, and all others solid", tiles)
                     : Words::tr("Make {} walkable", tiles);
}

} // namespace sightline
