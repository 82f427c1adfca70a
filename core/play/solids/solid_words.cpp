#include "core/play/solids/solid_words.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/play/solids/sides.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace sightline {
namespace {

using WordList = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view word, WordList list)
{
    return std::ranges::count(list, word) > 0;
}

/// Russian words are known by their stems.
bool startsWithAny(std::string_view word, WordList stems)
{
    return std::ranges::any_of(stems, [&](std::string_view stem) { return word.starts_with(stem); });
}

/// Without those that add nothing: `isSolid`, `collisionLayer` and `collisionmap` are one word each.
std::vector<std::string> tellingWordsOf(std::string_view name)
{
    const WordList fillers{"layer",  "map", "mask",  "tile", "tiles", "object", "objects", "shape",
                           "shapes", "box", "boxes", "rect", "rects", "line",   "lines",   "polygon",
                           "area",   "is",  "has",   "can",  "with",  "type"};
    std::vector<std::string> words = wordsOfName(name);
    std::erase_if(words, [&](const std::string& word) { return isOneOf(word, fillers); });
    for (std::string& word : words) {
        for (const std::string_view stem : {"collision", "solid", "wall", "obstacle"}) {
            if (word.starts_with(stem) && isOneOf(std::string_view(word).substr(stem.size()), fillers))
                word = stem;
        }
    }
    return words;
}

bool meansCollision(std::string_view word)
{
    return isOneOf(word, {"collision", "collisions", "collide", "collides", "collider", "colliders", "collidable",
                          "collidables", "colision", "colisions", "solid", "solids", "impassable", "unwalkable",
                          "blocked", "blocking", "blocker", "blockers"}) ||
           startsWithAny(word, {"коллиз", "столкновен"}) ||
           ((word.ends_with("collision") || word.ends_with("collisions")) &&
            !startsWithAny(word, {"no", "enemy", "on"}));
}

bool rulesOut(std::string_view word)
{
    return isOneOf(word,
                   {"no",        "non",   "not",        "back",        "background", "bg",      "behind",   "fake",
                    "decor",     "deco",  "decoration", "decorations", "shadow",     "shadows", "moving",   "kill",
                    "killing",   "death", "deadly",     "damage",      "hurt",       "trigger", "triggers", "sensor",
                    "event",     "on",    "ignore",     "disable",     "enemy",      "enemies", "camera",   "tops",
                    "locations", "без",   "не",         "фон",         "декор",      "тени"});
}

SolidMeaning meaningOfWords(const std::vector<std::string>& words, MovementModel movement, bool isKind)
{
    // A layer may well be "collisions on", or be for the player and the enemies.
    const bool isForPlayer = std::ranges::count(words, "player") > 0;
    const auto vetoes = [&](const std::string& word) {
        return rulesOut(word) && (isKind || word != "on") && !(isForPlayer && word.starts_with("enem"));
    };
    if (words.empty() || std::ranges::any_of(words, vetoes))
        return {};
    const std::span<const std::string> nouns = isKind ? std::span(words).last(1) : std::span(words);
    const auto isA = [&](WordList list, WordList stems) {
        return std::ranges::any_of(
            nouns, [&](const std::string& word) { return isOneOf(word, list) || startsWithAny(word, stems); });
    };
    if (isA({"ladder", "ladders", "climbable", "climbables"}, {"лестниц"}))
        return {Surface::Ladder};
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string pair = words[index] + (index + 1 < words.size() ? words[index + 1] : "");
        if (startsWithAny(pair, {"oneway", "semisolid", "jumpthr", "dropthr"}))
            return {Surface::OneWay};
    }
    if (std::ranges::any_of(nouns, meansCollision) || (words.size() == 2 && meansCollision(words.front())))
        return {Surface::Solid};
    const bool bears =
        movement == MovementModel::Platformer &&
        isA({"ground", "floor", "floors", "terrain", "platform", "platforms", "blocks", "земля", "пол"}, {"платформ"});
    if (bears || isA({"wall", "walls", "obstacle", "obstacles", "стена", "стены"}, {"препятств"}))
        return {Surface::Solid, true};
    return {};
}

bool isSwitchedOff(std::string_view value)
{
    return isOneOf(value, {"false", "0", "no", "none", "off"});
}

/// Returns whether the property tells of sides. `words` are those of its name.
bool learnSides(SideProperties& sides, const Property& property, const std::vector<std::string>& words)
{
    const bool blocks =
        std::ranges::any_of(words, [](const std::string& word) { return meansCollision(word) || word == "block"; });
    if (blocks && words.size() > 1 && sidesListedIn(words.back()) && foldCase(property.name).ends_with(words.back())) {
        if (isSwitchedOn(property))
            sides.blocked = property.name.substr(0, property.name.size() - words.back().size()) + '*';
        return true;
    }
    if (sidesListedIn(valueText(property.value)).value_or(0).none())
        return false;
    const bool isFrom = words.size() == 2 && isOneOf(words.back(), {"from", "sides", "to"});
    if (isFrom && isOneOf(words.front(), {"enter", "entry", "passable"}))
        sides.enter = property.name;
    else if (isFrom && isOneOf(words.front(), {"exit", "leave"}))
        sides.exit = property.name;
    else if (blocks)
        sides.blocked = property.name;
    return true;
}

} // namespace

SolidMeaning meaningOfLayer(std::string_view name, MovementModel movement)
{
    return meaningOfWords(tellingWordsOf(name), movement, false);
}

SolidMeaning meaningOfKind(std::string_view name, MovementModel movement)
{
    return meaningOfWords(tellingWordsOf(name), movement, true);
}

void learnProperty(SolidSettings& solid, const Property& property, MovementModel movement)
{
    const std::vector<std::string> words = tellingWordsOf(property.name);
    if (std::ranges::any_of(words, rulesOut) || learnSides(solid.sides, property, words))
        return;
    const auto add = [&](Surface surface, const std::string& entry) {
        std::vector<std::string>& list = selectorFor(solid, surface).properties;
        if (surface != Surface::None && !listsName(list, entry))
            list.push_back(entry);
    };
    const std::string value = foldCase(trimmed(valueText(property.value)));
    const std::string withValue = property.name + '=' + value;
    const std::string last = words.empty() ? "" : words.back();
    const bool isOfCollision = words.size() <= 2 && (meansCollision(last) || (last == "block" && words.size() == 1));
    if (isSwitchedOn(property)) {
        const Surface named = words.size() <= 3 ? meaningOfWords(words, movement, true).surface : Surface::None;
        add(isOfCollision && named == Surface::None                         ? Surface::Solid
            : named == Surface::Solid && words.size() > 1 && !isOfCollision ? Surface::None
                                                                            : named,
            property.name);
    } else if (isSwitchedOff(value)) {
        add(words.size() == 1 && isOneOf(last, {"walkable", "passable"}) ? Surface::Solid : Surface::None, withValue);
    } else if (isOfCollision || equalIgnoringCase(property.name, "type") ||
               (words.size() == 1 && isOneOf(last, {"kind", "class", "body", "physics"}))) {
        const Surface named = meaningOfKind(value, movement).surface;
        const bool stands =
            isOneOf(value, {"static", "fixed"}) || (isOfCollision && isOneOf(value, {"", "all", "full", "block"}));
        add(stands ? Surface::Solid : named, withValue);
    }
}

bool switchesCollisionOff(const Property& property)
{
    const std::vector<std::string> words = tellingWordsOf(property.name);
    return words.size() == 1 && meansCollision(words.front()) && isSwitchedOff(foldCase(valueText(property.value)));
}

} // namespace sightline
