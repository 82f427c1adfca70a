#include "core/model/selecting.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/base/words.h"

#include <algorithm>

namespace sightline {
namespace {

bool fitsProperty(std::string_view entry, const Property& property)
{
    if (equalIgnoringCase(entry, property.name))
        return isSwitchedOn(property);
    const std::size_t equals = entry.find('=');
    if (equals == entry.npos || !equalIgnoringCase(trimmed(entry.substr(0, equals)), property.name))
        return false;
    const std::string_view wanted = trimmed(entry.substr(equals + 1));
    return wanted == "*" || equalIgnoringCase(wanted, trimmed(valueText(property.value)));
}

/// A long list is cut short.
std::string quotedNames(const std::vector<std::string>& names)
{
    constexpr std::size_t mostNamed = 6;
    std::string text;
    for (std::size_t index = 0; index < std::min(names.size(), mostNamed); ++index)
        text += (text.empty() ? "" : ", ") + Words::tr("\"{}\"", names[index]);
    return names.size() > mostNamed ? Words::tr("{} and {} more", text, names.size() - mostNamed) : text;
}

} // namespace

const std::string& classOrName(const Map& map, const Object& object)
{
    const std::string& className = classOf(map, object);
    return className.empty() ? object.name : className;
}

bool isSwitchedOn(const Property& property)
{
    const std::string text = foldCase(valueText(property.value));
    return text == "true" || text == "1" || text == "yes";
}

bool listsName(const std::vector<std::string>& names, std::string_view name)
{
    return !name.empty() &&
           std::ranges::any_of(names, [&](const std::string& listed) { return equalIgnoringCase(listed, name); });
}

bool listsGid(const std::vector<Gid>& gids, Gid gid)
{
    return gid != 0 && std::ranges::any_of(gids, [&](Gid listed) { return withoutFlips(listed) == withoutFlips(gid); });
}

bool listsTile(const TileIds& tiles, const TileRef& tile)
{
    return std::ranges::any_of(tiles, [&](const auto& entry) {
        return std::ranges::binary_search(entry.second, tile.id) && equalIgnoringCase(entry.first, tile.tileset().name);
    });
}

void setListed(TileIds& tiles, const std::string& tileset, int id, bool isListed)
{
    for (auto& [name, ids] : tiles) {
        if (equalIgnoringCase(name, tileset))
            std::erase(ids, id);
    }
    if (isListed) {
        std::vector<int>& ids = tiles[tileset];
        ids.insert(std::ranges::lower_bound(ids, id), id);
    }
    std::erase_if(tiles, [](const auto& entry) { return entry.second.empty(); });
}

bool picksProperty(const Selector& selector, const Properties& properties)
{
    return std::ranges::any_of(selector.properties, [&](const std::string& entry) {
        return std::ranges::any_of(properties, [&](const Property& property) { return fitsProperty(entry, property); });
    });
}

bool picksTile(const Selector& selector, const Map& map, Gid gid)
{
    const auto tile = tileOf(map, gid);
    const Tile* entry = tile ? tile->entry() : nullptr;
    return listsGid(selector.gids, gid) || (tile && listsTile(selector.tiles, *tile)) ||
           (entry && (listsName(selector.classes, entry->className) || picksProperty(selector, entry->properties)));
}

bool picksObject(const Selector& selector, const Map& map, const Object& object)
{
    const auto isItsName = [&](const std::string& pattern) { return fitsWildcards(pattern, object.name); };
    const auto tile = selector.tiles.empty() ? std::nullopt : tileOf(map, object);
    return (!selector.gids.empty() && listsGid(selector.gids, gidInMap(map, object))) ||
           (tile && listsTile(selector.tiles, *tile)) || listsName(selector.classes, classOrName(map, object)) ||
           std::ranges::any_of(selector.names, isItsName) ||
           (!selector.properties.empty() && picksProperty(selector, propertiesOf(map, object)));
}

bool picksLayer(const Selector& selector, const Layer& layer)
{
    return listsName(selector.layers, layer.name) || picksProperty(selector, layer.properties);
}

std::set<LayerId> layersPicked(const Selector& selector, const Map& map)
{
    std::set<LayerId> picked;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (picked.contains(placed.parent) || picksLayer(selector, *placed.layer))
            picked.insert(placed.layer->id);
    }
    return picked;
}

void stopPicking(Selector& selector, const Map& map, const Object& object)
{
    std::erase_if(selector.classes,
                  [&](const std::string& name) { return equalIgnoringCase(name, classOrName(map, object)); });
    const Properties properties = propertiesOf(map, object);
    std::erase_if(selector.properties,
                  [&](const std::string& name) { return picksProperty({.properties = {name}}, properties); });
}

std::vector<std::string> describeSelector(const Selector& selector)
{
    std::vector<std::string> parts;
    if (const std::string names = quotedNames(selector.layers); !names.empty())
        parts.push_back(selector.layers.size() == 1 ? Words::tr("layer {}", names) : Words::tr("layers {}", names));
    if (const std::string names = quotedNames(selector.classes); !names.empty())
        parts.push_back(selector.classes.size() == 1 ? Words::tr("class {}", names) : Words::tr("classes {}", names));
    if (const std::string names = quotedNames(selector.properties); !names.empty())
        parts.push_back(selector.properties.size() == 1 ? Words::tr("property {}", names)
                                                        : Words::tr("properties {}", names));
    if (!selector.names.empty())
        parts.push_back(Words::tr("objects named {}", quotedNames(selector.names)));
    std::size_t tiles = selector.gids.size();
    for (const auto& entry : selector.tiles)
        tiles += entry.second.size();
    if (tiles > 0)
        parts.push_back(Words::trCount("{} tile", "{} tiles", tiles));
    return parts;
}

} // namespace sightline
