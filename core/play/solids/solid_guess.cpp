#include "core/play/solids/solid_guess.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/resolve.h"

#include <fmt/format.h>
#include <set>

namespace sightline {
namespace {

/// The name of a kind of object says what it is in its last word: a `StoneWall` is a wall, and a `WallTorch` is not.
Surface surfaceByName(std::string_view name, MovementModel movement, bool isKind)
{
    const std::vector<std::string> words = wordsOfName(name);
    const std::string joined = fmt::format("{}", fmt::join(words, ""));
    const auto hasWord = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::find_first_of(words, wanted) != words.end();
    };
    const auto isA = [&](std::initializer_list<std::string_view> wanted) {
        return isKind ? !words.empty() && std::ranges::count(wanted, words.back()) > 0 : hasWord(wanted);
    };
    const auto hasPart = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(wanted, [&](std::string_view part) { return joined.find(part) != joined.npos; });
    };
    if (hasWord({"no",     "non",   "not",  "back",       "background",  "bg",     "behind",
                 "fake",   "decor", "deco", "decoration", "decorations", "shadow", "shadows",
                 "moving", "без",   "не",   "фон",        "декор",       "тени"}) ||
        hasPart({"nocolli", "noncolli", "nonsolid"}))
        return Surface::None;
    if (hasPart({"ladder", "climbable", "лестниц"}))
        return Surface::Ladder;
    if (hasPart({"oneway", "semisolid", "jumpthr"}))
        return Surface::OneWay;
    if (hasPart({"collis", "collid", "obstacle", "impassable", "unwalkable", "коллиз", "столкновен", "препятств"}) ||
        hasWord({"solid", "solids"}) ||
        isA({"wall", "walls", "blocked", "blocking", "blocker", "blockers", "стена", "стены"}))
        return Surface::Solid;
    const bool bears =
        movement == MovementModel::Platformer && isA({"ground", "floor", "floors", "terrain", "platform", "platforms",
                                                      "blocks", "земля", "пол", "платформа", "платформы"});
    return bears ? Surface::Solid : Surface::None;
}

/// The names in a map that may follow a convention.
struct UsedNames {
    std::set<std::string> layers{};
    std::set<std::string> kinds{};
    std::set<std::string> properties{};
    std::vector<std::string> tileLayers{};
    bool tileShapes = false;

    void addProperties(const Properties& own)
    {
        for (const Property& property : own) {
            if (!properties.contains(property.name) && isSwitchedOn(property))
                properties.insert(property.name);
        }
    }
};

UsedNames namesUsedIn(const Map& map)
{
    UsedNames used;
    map.forEachLayer([&](const Layer& layer) {
        if (!layer.as<ImageLayer>())
            used.layers.insert(layer.name);
        if (layer.as<TileLayer>())
            used.tileLayers.push_back(layer.name);
        used.addProperties(layer.properties);
    });
    map.forEachObject([&](const Layer&, const Object& object) {
        // A numbered name, such as `coin_12`, is one object's own and names no kind.
        if (!object.className.empty())
            used.kinds.insert(object.className);
        else if (!object.name.empty() && std::isdigit(static_cast<unsigned char>(object.name.back())) == 0)
            used.kinds.insert(classOrName(map, object));
        used.addProperties(object.properties);
        if (const Template* from = object.loadedTemplate()) {
            used.kinds.insert(from->object.className);
            used.addProperties(from->object.properties);
        }
    });
    for (const TilesetRef& entry : map.tilesets) {
        for (const Tile& tile : entry.tileset->tiles) {
            used.kinds.insert(tile.className);
            used.addProperties(tile.properties);
            used.tileShapes = used.tileShapes || !tile.collision.empty();
        }
    }
    return used;
}

std::string quotedNames(const std::vector<std::string>& names)
{
    std::string text;
    for (const std::string& name : names)
        text += (text.empty() ? "" : ", ") + Words::tr("\"{}\"", name);
    return text;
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
    if (!selector.gids.empty())
        parts.push_back(Words::trCount("{} tile", "{} tiles", selector.gids.size()));
    return parts;
}

} // namespace

SolidSettings guessSolids(const Map& map, MovementModel movement)
{
    const UsedNames used = namesUsedIn(map);
    SolidSettings solid;
    solid.tileShapes = used.tileShapes;
    const auto sort = [&](const std::set<std::string>& names, std::vector<std::string> Selector::*list) {
        for (const std::string& name : names) {
            if (const Surface surface = surfaceByName(name, movement, list == &Selector::classes);
                surface != Surface::None)
                (selectorFor(solid, surface).*list).push_back(name);
        }
    };
    sort(used.layers, &Selector::layers);
    sort(used.kinds, &Selector::classes);
    sort(used.properties, &Selector::properties);
    // A platformer stands on something, so its only tile layer is the ground, whatever it is called.
    if (movement == MovementModel::Platformer && solid == SolidSettings{} && used.tileLayers.size() == 1 &&
        !used.tileLayers.front().empty())
        solid.layers = used.tileLayers;
    return solid;
}

bool mayChangeTheGuess(const ChangeSet& changes)
{
    return changes.settings || changes.tilesets || changes.layerTree || !changes.layers.empty() ||
           std::ranges::any_of(changes.objects, [](const ChangeSet::ObjectChange& change) {
               return !change.before || !change.after || change.before->name != change.after->name ||
                      change.before->className != change.after->className ||
                      change.before->properties != change.after->properties;
           });
}

SolidSettings solidsOf(const Map& map, const Settings& settings)
{
    return settings.solid ? *settings.solid : guessSolids(map, settings.movement.model);
}

std::string describeSolids(const SolidSettings& solid)
{
    std::vector<std::string> parts = describeSelector(solid);
    if (!solid.walkableGids.empty())
        parts.push_back(Words::tr("every tile that is not walkable ({} listed)", solid.walkableGids.size()));
    if (solid.tileShapes)
        parts.emplace_back(Words::tr("tiles' collision shapes"));
    for (const std::string& part : describeSelector(solid.oneWay))
        parts.push_back(Words::tr("{} (one-way)", part));
    for (const std::string& part : describeSelector(solid.ladders))
        parts.push_back(Words::tr("{} (ladder)", part));
    if (!parts.empty() && !solid.exceptGids.empty())
        parts.push_back(Words::tr("{} excepted", solid.exceptGids.size()));
    return fmt::format("{}", fmt::join(parts, "; "));
}

Problem guessNotice(const SolidSettings& guess)
{
    const std::string words = describeSolids(guess);
    return {.severity = Severity::Warning,
            .message = Words::tr("the settings have no \"solid\", so it was guessed: {}",
                                 words.empty() ? Words::tr("nothing is solid") : words),
            .rule = "solids-guessed"};
}

} // namespace sightline
