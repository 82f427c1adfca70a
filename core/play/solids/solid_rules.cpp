#include "core/play/solids/solid_rules.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/resolve.h"

namespace sightline {
namespace {

bool listsName(const std::vector<std::string>& names, std::string_view name)
{
    return !name.empty() &&
           std::ranges::any_of(names, [&](const std::string& listed) { return equalIgnoringCase(listed, name); });
}

bool listsGid(const std::vector<Gid>& gids, Gid gid)
{
    return gid != 0 && std::ranges::any_of(gids, [&](Gid listed) { return withoutFlips(listed) == withoutFlips(gid); });
}

bool picksProperty(const Selector& selector, const Properties& properties)
{
    return std::ranges::any_of(properties, [&](const Property& property) {
        return listsName(selector.properties, property.name) && isSwitchedOn(property);
    });
}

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

bool isSwitchedOn(const Property& property)
{
    const std::string text = foldCase(valueText(property.value));
    return text == "true" || text == "1" || text == "yes";
}

const std::string& classOrName(const Map& map, const Object& object)
{
    const std::string& className = classOf(map, object);
    return className.empty() ? object.name : className;
}

Selector& selectorFor(SolidSettings& solid, Surface surface)
{
    if (surface == Surface::Ladder)
        return solid.ladders;
    return surface == Surface::OneWay ? solid.oneWay : solid;
}

Problems solidWarnings(const Map& map, const SolidSettings& solid)
{
    std::vector<std::string> present;
    map.forEachLayer([&](const Layer& layer) { present.push_back(layer.name); });
    Problems warnings;
    const auto check = [&](const Selector& selector, std::string_view key) {
        for (const std::string& name : selector.layers) {
            if (!listsName(present, name)) {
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
    if (withoutFlips(gid) == 0 || listsGid(solid.exceptGids, gid))
        return Surface::None;
    const auto tile = tileOf(map, gid);
    const Tile* entry = tile ? tile->entry() : nullptr;
    const bool walkable = listsGid(solid.walkableGids, gid);
    const bool shaped = solid.tileShapes && entry && !entry->collision.empty();
    if (!walkable && (shaped || !solid.walkableGids.empty()))
        layer = std::max(layer, Surface::Solid);
    return pickedSurface(
        solid, walkable && layer == Surface::Solid ? Surface::None : layer, [&](const Selector& selector) {
            return listsGid(selector.gids, gid) || (entry && (listsName(selector.classes, entry->className) ||
                                                              picksProperty(selector, entry->properties)));
        });
}

Surface objectSurface(const Map& map, const SolidSettings& solid, const Object& object, Surface layer)
{
    const Gid gid = gidInMap(map, object);
    if (object.shape == Shape::Point || object.shape == Shape::Text || listsGid(solid.exceptGids, gid))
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

bool picksObject(const Selector& selector, const Map& map, const Object& object)
{
    const auto isItsName = [&](const std::string& pattern) { return fitsWildcards(pattern, object.name); };
    return (!selector.gids.empty() && listsGid(selector.gids, gidInMap(map, object))) ||
           listsName(selector.classes, classOrName(map, object)) || std::ranges::any_of(selector.names, isItsName) ||
           (!selector.properties.empty() && picksProperty(selector, propertiesOf(map, object)));
}

bool picksLayer(const Selector& selector, const Layer& layer)
{
    return listsName(selector.layers, layer.name) || picksProperty(selector, layer.properties);
}

void stopPicking(Selector& selector, const Map& map, const Object& object)
{
    std::erase_if(selector.classes,
                  [&](const std::string& name) { return equalIgnoringCase(name, classOrName(map, object)); });
    const Properties properties = propertiesOf(map, object);
    std::erase_if(selector.properties,
                  [&](const std::string& name) { return picksProperty({.properties = {name}}, properties); });
}

} // namespace sightline
