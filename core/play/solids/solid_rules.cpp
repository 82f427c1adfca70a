#include "core/play/solids/solid_rules.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/play/solids/sides.h"

namespace sightline {
namespace {

/// The strongest surface, `least` at least, whose selector `picks`.
template <typename Picks>
Surface pickedSurface(const SolidSettings& solid, Surface least, Picks picks)
{
    if (picks(solid.ladders))
        return Surface::Ladder;
    if (picks(solid.oneWay))
        return std::max(least, Surface::OneWay);
    return picks(solid) ? std::max(least, Surface::Solid) : least;
}

void collectLayerSurfaces(const std::vector<Layer>& layers, const SolidSettings& solid, Surface inherited,
                          std::map<LayerId, Surface>& surfaces)
{
    for (const Layer& layer : layers) {
        const Surface surface =
            pickedSurface(solid, inherited, [&](const Selector& selector) { return picksLayer(selector, layer); });
        if (surface != Surface::None)
            surfaces[layer.id] = surface;
        if (const auto* group = layer.as<GroupLayer>())
            collectLayerSurfaces(group->layers, solid, surface, surfaces);
    }
}

} // namespace

Selector& selectorFor(SolidSettings& solid, Surface surface)
{
    if (surface == Surface::Ladder)
        return solid.ladders;
    return surface == Surface::OneWay ? solid.oneWay : solid;
}

Problems solidWarnings(const Map& map, const SolidSettings& solid, const std::set<std::string>& elsewhere)
{
    std::vector<std::string> present;
    map.forEachLayer([&](const Layer& layer) { present.push_back(layer.name); });
    Problems warnings;
    const auto check = [&](const Selector& selector, std::string_view key) {
        for (const std::string& name : selector.layers) {
            if (!listsName(present, name) && !elsewhere.contains(foldCase(name))) {
                warnings.push_back({.severity = Severity::Warning,
                                    .message = Words::tr("{} names \"{}\", but the map has no such layer", key, name),
                                    .rule = "unknown-solid-layer"});
            }
        }
    };
    check(solid, "solid.layers");
    check(solid.oneWay, "solid.oneWay.layers");
    check(solid.ladders, "solid.ladders.layers");
    return warnings;
}

std::map<LayerId, Surface> layerSurfaces(const Map& map, const SolidSettings& solid)
{
    std::map<LayerId, Surface> surfaces;
    collectLayerSurfaces(map.layers, solid, Surface::None, surfaces);
    return surfaces;
}

Surface tileSurface(const Map& map, const SolidSettings& solid, Gid gid, Surface layer)
{
    if (withoutFlips(gid) == 0 || listsGid(solid.exceptGids, gid) || picksTile(solid.except, map, gid))
        return Surface::None;
    const auto tile = tileOf(map, gid);
    const Tile* entry = tile ? tile->entry() : nullptr;
    const bool walkable = listsGid(solid.walkableGids, gid) || (tile && listsTile(solid.walkableTiles, *tile));
    const bool shaped = solid.tileShapes && entry && !entry->collision.empty();
    const bool sided = entry && blockedSides(solid.sides, entry->properties).value_or(Sides()) != Sides();
    if (!walkable && (shaped || sided || goesByWalkable(map, solid)))
        layer = std::max(layer, Surface::Solid);
    return pickedSurface(solid, walkable && layer == Surface::Solid ? Surface::None : layer,
                         [&](const Selector& selector) { return picksTile(selector, map, gid); });
}

Surface objectSurface(const Map& map, const SolidSettings& solid, const Object& object, Surface layer)
{
    const Gid gid = gidInMap(map, object);
    if (object.shape == Shape::Point || object.shape == Shape::Text || listsGid(solid.exceptGids, gid) ||
        picksObject(solid.except, map, object))
        return Surface::None;
    const std::string& kind = classOrName(map, object);
    // On a coin or an enemy the shapes are for being hit, so they are solid by themselves only on plain scenery.
    if (solid.tileShapes && kind.empty()) {
        const auto tile = tileOf(map, object);
        if (tile && tile->entry() && !tile->entry()->collision.empty())
            layer = std::max(layer, Surface::Solid);
    }
    return pickedSurface(solid, layer, [&](const Selector& selector) { return picksObject(selector, map, object); });
}

bool goesByWalkable(const Map& map, const SolidSettings& solid)
{
    const auto isUsed = [&](const auto& entry) {
        return std::ranges::any_of(
            map.tilesets, [&](const TilesetRef& used) { return equalIgnoringCase(used.tileset->name, entry.first); });
    };
    return !solid.walkableGids.empty() || std::ranges::any_of(solid.walkableTiles, isUsed);
}

bool hasAnySolid(const Map& map, const SolidSettings& solid)
{
    bool found = goesByWalkable(map, solid) || !layerSurfaces(map, solid).empty();
    for (const TilesetRef& used : map.tilesets) {
        found = found || solid.tiles.contains(used.tileset->name) ||
                std::ranges::any_of(used.tileset->tiles, [&](const Tile& tile) {
                    return tileSurface(map, solid, used.firstGid + static_cast<Gid>(tile.id), Surface::None) !=
                           Surface::None;
                });
    }
    if (!found) {
        map.forEachObject([&](const Layer&, const Object& object) {
            found = found || objectSurface(map, solid, object, Surface::None) == Surface::Solid;
        });
    }
    return found;
}

} // namespace sightline
