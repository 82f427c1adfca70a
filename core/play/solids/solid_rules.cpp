#include "core/play/solids/solid_rules.h"

#include "core/base/text.h"
#include "core/model/resolve.h"

#include <fmt/format.h>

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

/// Maps from before Tiled had typed properties spell a truth in many ways.
bool isTrue(const Property& property)
{
    const std::string text = foldCase(valueText(property.value));
    return text == "true" || text == "1" || text == "yes";
}

bool picksProperty(const Selector& selector, const Properties& properties)
{
    return std::ranges::any_of(properties, [&](const Property& property) {
        return listsName(selector.properties, property.name) && isTrue(property);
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

/// `wallTops_2` gives `wall` and `tops`.
std::vector<std::string> wordsOfName(std::string_view name)
{
    std::vector<std::string> words;
    char previous = ' ';
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    for (const char letter : name) {
        if (isLower(letter) || isUpper(letter)) {
            if (!(isLower(previous) || isUpper(previous)) || (isLower(previous) && isUpper(letter)))
                words.emplace_back();
            words.back() += foldCase({&letter, 1});
        }
        previous = letter;
    }
    return words;
}

Surface surfaceByName(std::string_view name, MovementModel movement)
{
    const std::vector<std::string> words = wordsOfName(name);
    const std::string joined = fmt::format("{}", fmt::join(words, ""));
    const auto hasWord = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::find_first_of(words, wanted) != words.end();
    };
    const auto hasPart = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(wanted, [&](std::string_view part) { return joined.find(part) != joined.npos; });
    };
    if (hasWord({"no", "non", "not", "back", "background", "bg", "behind", "fake", "decor", "deco", "decoration",
                 "decorations", "shadow", "shadows", "moving"}) ||
        hasPart({"nocolli", "noncolli", "nonsolid"}))
        return Surface::None;
    if (hasPart({"ladder", "climbable"}))
        return Surface::Ladder;
    if (hasPart({"oneway", "semisolid", "jumpthr"}))
        return Surface::OneWay;
    if (hasPart({"collis", "collid", "obstacle", "impassable", "unwalkable"}) ||
        hasWord({"wall", "walls", "solid", "solids", "blocked", "blocking", "blockers"}))
        return Surface::Solid;
    const bool bears = movement == MovementModel::Platformer &&
                       hasWord({"ground", "floor", "floors", "terrain", "platform", "platforms", "blocks"});
    return bears ? Surface::Solid : Surface::None;
}

void collectLayerSurfaces(const std::vector<Layer>& layers, const SolidSettings& solid, Surface inherited,
                          std::map<LayerId, Surface>& surfaces)
{
    for (const Layer& layer : layers) {
        const Surface surface = pickedSurface(solid, inherited, [&](const Selector& selector) {
            return listsName(selector.layers, layer.name) || picksProperty(selector, layer.properties);
        });
        if (surface != Surface::None)
            surfaces[layer.id] = surface;
        if (const auto* group = layer.as<GroupLayer>())
            collectLayerSurfaces(group->layers, solid, surface, surfaces);
    }
}

void describeSelector(const Selector& selector, std::string_view suffix, std::vector<std::string>& parts)
{
    const auto add = [&](const std::vector<std::string>& names, std::string_view one, std::string_view many) {
        if (!names.empty())
            parts.push_back(
                fmt::format("{} \"{}\"{}", names.size() == 1 ? one : many, fmt::join(names, "\", \""), suffix));
    };
    add(selector.layers, "layer", "layers");
    add(selector.classes, "class", "classes");
    add(selector.properties, "property", "properties");
    if (!selector.gids.empty())
        parts.push_back(
            fmt::format("{} {}{}", selector.gids.size(), selector.gids.size() == 1 ? "tile" : "tiles", suffix));
}

} // namespace

Selector& selectorFor(SolidSettings& solid, Surface surface)
{
    if (surface == Surface::Ladder)
        return solid.ladders;
    return surface == Surface::OneWay ? solid.oneWay : solid;
}

SolidSettings guessSolids(const Map& map, MovementModel movement)
{
    std::set<std::string> layers;
    std::set<std::string> classes;
    std::set<std::string> properties;
    const auto noteProperties = [&](const Properties& own) {
        for (const Property& property : own) {
            if (!properties.contains(property.name) && isTrue(property))
                properties.insert(property.name);
        }
    };
    SolidSettings solid;
    map.forEachLayer([&](const Layer& layer) {
        if (!layer.as<ImageLayer>())
            layers.insert(layer.name);
        noteProperties(layer.properties);
    });
    map.forEachObject([&](const Layer&, const Object& object) {
        classes.insert(object.className);
        noteProperties(object.properties);
        if (const Template* from = object.loadedTemplate())
            noteProperties(from->object.properties);
    });
    for (const TilesetRef& entry : map.tilesets) {
        for (const Tile& tile : entry.tileset->tiles) {
            classes.insert(tile.className);
            noteProperties(tile.properties);
            solid.tileShapes = solid.tileShapes || !tile.collision.empty();
        }
    }

    const auto sort = [&](const std::set<std::string>& names, std::vector<std::string> Selector::*list) {
        for (const std::string& name : names) {
            if (const Surface surface = surfaceByName(name, movement); surface != Surface::None)
                (selectorFor(solid, surface).*list).push_back(name);
        }
    };
    sort(layers, &Selector::layers);
    sort(classes, &Selector::classes);
    sort(properties, &Selector::properties);
    return solid;
}

SolidSettings solidsOf(const Map& map, const Settings& settings)
{
    return settings.solid ? *settings.solid : guessSolids(map, settings.movement.model);
}

std::string describeSolids(const SolidSettings& solid)
{
    std::vector<std::string> parts;
    describeSelector(solid, "", parts);
    if (!solid.walkableGids.empty())
        parts.push_back(fmt::format("all tiles but {} walkable", solid.walkableGids.size()));
    if (solid.tileShapes)
        parts.emplace_back("tiles' collision shapes");
    describeSelector(solid.oneWay, " (one-way)", parts);
    describeSelector(solid.ladders, " (ladder)", parts);
    if (!parts.empty() && !solid.exceptGids.empty())
        parts.push_back(fmt::format("{} excepted", solid.exceptGids.size()));
    return fmt::format("{}", fmt::join(parts, "; "));
}

Problem guessNotice(const SolidSettings& guess)
{
    const std::string words = describeSolids(guess);
    return {.severity = Severity::Warning,
            .message = fmt::format("the settings have no \"solid\", so it was guessed: {}",
                                   words.empty() ? "nothing is solid" : words),
            .rule = "solids-guessed"};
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
                                    .message = fmt::format("{} names \"{}\", but the map has no such layer", key, name),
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
    const std::string& className = classOf(map, object);
    // On a coin or an enemy the shapes are for being hit, so they are solid by themselves only on plain scenery.
    if (solid.tileShapes && object.name.empty() && className.empty()) {
        const auto tile = tileOf(map, object);
        if (tile && tile->entry() && !tile->entry()->collision.empty())
            layer = std::max(layer, Surface::Solid);
    }
    return pickedSurface(solid, layer, [&](const Selector& selector) {
        return listsGid(selector.gids, gid) || listsName(selector.classes, className) ||
               (!selector.properties.empty() && picksProperty(selector, propertiesOf(map, object)));
    });
}

void stopPicking(Selector& selector, const Map& map, const Object& object)
{
    std::erase_if(selector.classes,
                  [&](const std::string& name) { return equalIgnoringCase(name, classOf(map, object)); });
    const Properties properties = propertiesOf(map, object);
    std::erase_if(selector.properties,
                  [&](const std::string& name) { return picksProperty({.properties = {name}}, properties); });
}

} // namespace sightline
