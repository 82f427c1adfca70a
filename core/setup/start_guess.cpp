#include "core/setup/start_guess.h"

#include "core/base/spelling.h"
#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/doors/game_layout.h"
#include "core/play/player_and_zones.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {
namespace {

enum class StartName { No, Perhaps, Surely };

/// `Player Start` is one, and `enemy_spawn` and `Start Button` are not. A bare `spawn` may be of anything.
StartName judgeStartName(std::string_view name)
{
    StartName verdict = StartName::No;
    for (const std::string& word : wordsOfName(name)) {
        const auto isOneOf = [&](std::initializer_list<std::string_view> list) {
            return std::ranges::count(list, word) > 0;
        };
        if (isOneOf({"player", "players", "hero", "start", "starting", "playerstart", "playerspawn", "startpoint",
                     "startpos", "игрок", "игрока", "герой", "старт"}))
            verdict = StartName::Surely;
        else if (isOneOf({"spawn", "spawnpoint", "entry", "entrance", "begin"}))
            verdict = std::max(verdict, StartName::Perhaps);
        else if (!isOneOf({"point", "position", "pos", "location", "layer", "marker", "here", "default", "initial",
                           "level", "main"}))
            return StartName::No;
    }
    return verdict;
}

struct NameUse {
    std::size_t objects = 0;
    std::set<const Map*> maps{};
    std::size_t arrivals = 0;
    bool makesOthers = false; ///< Its properties say what it spawns.
};
using NameList = std::vector<std::string> Selector::*;

bool saysWhatItSpawns(const Object& object)
{
    return std::ranges::any_of(object.properties, [](const Property& property) {
        return hasAnyWord(property.name,
                          {"monster", "enemy", "enemytype", "mob", "npc", "item", "count", "max", "interval", "rate"});
    });
}

/// Of classes, of objects' names, and of layers.
std::array<std::map<std::string, NameUse>, 3> usesOfNames(const Game& game, std::span<const IndexedMap* const> maps)
{
    std::array<std::map<std::string, NameUse>, 3> uses;
    std::set<const Object*> arrivals;
    for (const Door& door : game.doors())
        arrivals.insert(door.arrivalObject);
    for (const IndexedMap* entry : maps) {
        const Map& map = entry->outline;
        constexpr std::size_t mostNames = 20'000;
        const auto note = [&](std::size_t list, const std::string& name, const Object* object) {
            if (name.empty() || (uses[list].size() >= mostNames && !uses[list].contains(name)))
                return;
            NameUse& use = uses[list][name];
            ++use.objects;
            use.maps.insert(&map);
            use.arrivals += object && list == 1 && arrivals.contains(object) ? 1U : 0U;
            use.makesOthers = use.makesOthers || (object && use.objects < 8 && saysWhatItSpawns(*object));
        };
        map.forEachObject([&](const Layer& layer, const Object& object) {
            note(0, classOf(map, object), &object);
            note(1, object.name, &object);
            note(2, layer.name, &object);
        });
        for (const Layer* layer : groundLayersOf(map))
            note(2, layer->name, nullptr);
    }
    return uses;
}

std::size_t mapsReachedFrom(const Game& game, const IndexedMap* first)
{
    std::vector<const IndexedMap*> order{first};
    std::set<const IndexedMap*> seen{first, nullptr};
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const Door& door : game.doorsFrom(order[next])) {
            if (seen.insert(door.to).second)
                order.push_back(door.to);
        }
    }
    return order.size();
}

/// Such as `start`, `intro` and `level01`.
bool soundsFirst(const IndexedMap& map)
{
    const std::string stem = toUtf8(map.file.stem());
    const std::vector<std::string> words = wordsOfName(stem);
    std::string digits = stem;
    std::erase_if(digits, [](char letter) { return letter < '1' || letter > '9'; });
    return words.size() == 1 &&
           (hasAnyWord(stem, {"start", "intro", "first", "main"}) ||
            (digits == "1" && stem.ends_with('1') && hasAnyWord(stem, {"level", "map", "stage", "world"})));
}

} // namespace

std::optional<std::string> guessPlayerName(std::span<const IndexedMap* const> maps)
{
    std::optional<std::string> name;
    for (const IndexedMap* entry : maps) {
        const Map& map = entry->outline;
        if (PlayerAndZones(map, {}).player() != ObjectId::None)
            return std::nullopt;
        map.forEachObject([&](const Layer&, const Object& object) {
            for (const std::string* own : {&object.name, &classOf(map, object)}) {
                if (!name && isTileObject(object) &&
                    listsName({"hero", "player1", "player_1", "player 1", "герой", "игрок"}, *own))
                    name = *own;
            }
        });
    }
    return name;
}

Guess<Selector> guessStarts(const Game& game, std::span<const IndexedMap* const> maps, const PlayerSettings& player)
{
    constexpr std::array<NameList, 3> lists{&Selector::classes, &Selector::names, &Selector::layers};
    const auto uses = usesOfNames(game, maps);
    Selector surely;
    Selector perhaps;
    Selector everywhere;
    for (std::size_t list = 0; list < lists.size(); ++list) {
        for (const auto& [name, use] : uses[list]) {
            const StartName verdict =
                list != 2 && equalIgnoringCase(name, player.name) ? StartName::No : judgeStartName(name);
            const bool isSingle = 2 * use.objects <= 3 * use.maps.size() && !use.makesOthers;
            const bool areFewPoints = use.objects <= 8 * use.maps.size() && !use.makesOthers && list != 2 &&
                                      hasAnyWord(name, {"point", "spawnpoint"});
            if (verdict == StartName::Surely && (list != 2 || use.objects <= 4 * use.maps.size()))
                (surely.*lists[list]).push_back(name);
            else if (verdict == StartName::Perhaps && (isSingle || areFewPoints) && 4 * use.maps.size() >= maps.size())
                (perhaps.*lists[list]).push_back(name);
            else if (isSingle && use.arrivals >= 2 && use.maps.size() >= 3 && 3 * use.maps.size() >= 2 * maps.size())
                everywhere.names.push_back(name);
        }
    }
    if (!everywhere.names.empty() && surely == Selector())
        return {everywhere, Words::tr("nearly every map has one such object, and doors arrive at it")};
    for (const NameList list : lists)
        std::ranges::copy(perhaps.*list, std::back_inserter(surely.*list));
    return {
        surely,
        surely == Selector()
            ? Words::tr("nothing is named like a start, so the player begins where a door arrives, or on a free spot")
            : Words::tr("it is named like a start")};
}

Guess<const IndexedMap*> guessFirstMap(const Game& game, std::span<const IndexedMap* const> maps,
                                       const PlayerSettings& player)
{
    if (maps.size() == 1)
        return {maps.front(), Words::tr("it is the only map")};
    std::vector<const IndexedMap*> withPlayer;
    std::vector<const IndexedMap*> withStart;
    for (const IndexedMap* map : maps) {
        if (PlayerAndZones(map->outline, player).player() != ObjectId::None)
            withPlayer.push_back(map);
        bool hasStart = false;
        map->outline.forEachObject([&](const Layer&, const Object& object) {
            hasStart = hasStart || (player.starts && picksObject(*player.starts, map->outline, object));
        });
        if (hasStart)
            withStart.push_back(map);
    }
    if (withPlayer.size() == 1)
        return {withPlayer.front(), Words::tr("only this map has a player")};
    if (withPlayer.empty() && withStart.size() == 1)
        return {withStart.front(), Words::tr("only this map has a start")};
    if (const auto named = std::ranges::find_if(maps, [](const IndexedMap* map) { return soundsFirst(*map); });
        named != maps.end())
        return {*named, Words::tr("it is named like a first map")};

    constexpr int mostTried = 50;
    int tried = 0;
    const IndexedMap* hub = mainMapOf(game, withPlayer.empty() ? maps : withPlayer);
    const std::size_t fromHub = mapsReachedFrom(game, hub);
    for (const IndexedMap* map : maps) {
        if (game.doorsInto(map).empty() && !game.doorsFrom(map).empty() && ++tried <= mostTried &&
            mapsReachedFrom(game, map) == maps.size() && fromHub < maps.size())
            return {map, Words::tr("no door leads into it, and all maps can be reached from it")};
    }
    return {hub, game.doors().empty() ? Words::tr("nothing tells, so it is the first by name")
                                      : Words::tr("nothing tells, so it is the map with doors to the most others")};
}

} // namespace sightline
