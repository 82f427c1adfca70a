#include "core/setup/rule_guess.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/play/player_and_zones.h"

namespace sightline {
namespace {

/// Some words, each of which also stands for its plural.
class WordSet {
public:
    explicit WordSet(std::string_view words)
    {
        for (const std::string& word : wordsOfName(words))
            m_words.insert({word, word + 's', word + "es"});
    }

    [[nodiscard]] bool has(const std::string& word) const { return m_words.contains(word); }
    /// The first word of the name that is among them, or nothing.
    [[nodiscard]] std::string firstIn(std::string_view name) const
    {
        const std::vector<std::string> words = wordsOfName(name);
        const auto found = std::ranges::find_if(words, [this](const std::string& word) { return has(word); });
        return found == words.end() ? "" : *found;
    }
    [[nodiscard]] bool isIn(std::string_view name) const { return !firstIn(name).empty(); }

private:
    std::set<std::string> m_words;
};

struct RuleWords {
    WordSet deadly{
        "hazard deadly death kill killing killer killzone deathzone instakill lethal fatal drown drowning смерть"};
    /// These say what is pictured, and seen from above a bridge may lead over it.
    WordSet harmful{"spike lava acid thorn saw sawblade trap шипы лава"};
    WordSet harmless{"no non not on safe back background bg decor deco decoration sound sfx animation anim effect "
                     "count message text quest door key boots switch spawn spawner enemy enemies path"};
    WordSet faced{"sign signpost chest npc villager merchant shopkeeper info mailbox bookshelf табличка сундук"};
    WordSet written{"sign signpost табличка"};
    WordSet prized{"coin gem key star heart item pickup collectible collectable treasure loot powerup potion exit goal "
                   "finish checkpoint savepoint lever монета ключ выход"};
    WordSet idle{
        "decor deco decoration decorative sprite scenery prop background bg foreground fg particle effect "
        "sparkle light lighting lightning lamp torch candle shadow fog cloud tree palm bush grass flower plant "
        "foliage rock liquid water waterfall sound audio music ambient ambience trigger scenetrigger cutscene "
        "event script tutorial zone area region bound boundary camera spawn spawner respawn start entry marker "
        "waypoint path patrol anchor label comment enemy enemies monster mob boss bouncer spring "
        "trampoline platform movingplatform breakable block init data декор враг враги триггер"};
};

const RuleWords& ruleWords()
{
    static const RuleWords words;
    return words;
}

bool soundsDeadly(std::string_view name, bool trustsArt)
{
    const RuleWords& words = ruleWords();
    if (words.harmless.isIn(name) || words.prized.isIn(name))
        return false;
    // A "LavaFloor" burns, and a "LavaGolem" does not lie still.
    const std::vector<std::string> all = wordsOfName(name);
    static const WordSet places("floor pit tile layer zone area pool block object up down left right top bottom");
    const auto noun = std::find_if(all.rbegin(), all.rend(), [](const std::string& word) { return !places.has(word); });
    return noun != all.rend() && (words.deadly.has(*noun) || (trustsArt && words.harmful.has(*noun)));
}

/// `coin_12` is one of the kind `coin*`.
std::string withoutNumber(const std::string& name)
{
    const std::size_t last = name.find_last_not_of("0123456789");
    return last == name.npos || last + 1 == name.size() ? name : name.substr(0, last + 1) + '*';
}

void listOnce(std::vector<std::string>& names, const std::string& name)
{
    if (!listsName(names, name))
        names.insert(std::ranges::lower_bound(names, name), name);
}

/// By its class, or else by its name.
void listKind(Selector& selector, const std::string& kind, bool isClass)
{
    listOnce(isClass || !kind.ends_with('*') ? selector.classes : selector.names, kind);
}

/// In a game that runs on events, nearly all doors share a condition about the player, such as that it stands on them.
/// A script takes the others, wherever they lie, so nobody need get to them.
std::vector<std::string> namesOfScriptedDoors(const Game& game)
{
    static const WordSet actors("player hero");
    const auto conditionsOf = [](const Door& door) {
        std::set<std::string> values;
        for (const Property& property : door.holder.properties) {
            if (std::string value = valueText(property.value); wordsOfName(value).size() > 1 && actors.isIn(value))
                values.insert(std::move(value));
        }
        return values;
    };
    std::map<std::string, std::size_t> counts;
    for (const Door& door : game.doors()) {
        for (const std::string& value : conditionsOf(door))
            ++counts[value];
    }
    const auto usual = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (usual == counts.end() || usual->second < 10 || 10 * usual->second < 7 * game.doors().size())
        return {};
    std::map<std::string, bool> isScripted;
    for (const Door& door : game.doors()) {
        if (door.holder.object && !door.holder.object->name.empty())
            isScripted.try_emplace(door.holder.object->name, true).first->second &=
                !conditionsOf(door).contains(usual->first);
    }
    std::vector<std::string> names;
    for (const auto& [name, is] : isScripted) {
        if (is)
            names.push_back(name);
    }
    return names;
}

/// How the objects of one kind, or the bare ones of one layer, have been judged.
struct KindVotes {
    std::size_t all = 0;
    std::size_t likeGoals = 0;
    std::size_t doors = 0;
    bool isClass = false;
};

} // namespace

Guess<Selector> guessHazards(std::span<const Map* const> maps, MovementModel model)
{
    Selector hazards;
    std::set<std::string> kinds;
    std::set<std::string> switches;
    std::set<const Tileset*> tilesets;
    const auto addKind = [&](const std::string& kind, bool isClass) {
        if (kinds.insert(kind).second && soundsDeadly(kind, true))
            listKind(hazards, kind, isClass);
    };
    const auto addProperties = [&](const auto& properties) {
        for (const Property& property : properties) {
            if (!switches.contains(property.name) && isSwitchedOn(property) && switches.insert(property.name).second &&
                soundsDeadly(property.name, true))
                listOnce(hazards.properties, property.name);
        }
    };
    for (const Map* map : maps) {
        map->forEachLayer([&](const Layer& layer) {
            if (!layer.as<ImageLayer>() &&
                soundsDeadly(layer.name, model == MovementModel::Platformer || !layer.as<TileLayer>()))
                listOnce(hazards.layers, layer.name);
            addProperties(layer.properties);
        });
        map->forEachObject([&](const Layer&, const Object& object) {
            const std::string& className = classOf(*map, object);
            addKind(className.empty() ? withoutNumber(object.name) : className, !className.empty());
            addProperties(object.properties);
        });
        for (const TilesetRef& used : map->tilesets) {
            if (!tilesets.insert(&*used.tileset).second)
                continue;
            for (const Tile& tile : used.tileset->tiles) {
                addKind(tile.className, true);
                addProperties(tile.properties);
            }
        }
    }
    return {hazards, hazards == Selector() ? Words::tr("nothing is named like one")
                                           : Words::tr("the names and properties say so")};
}

Guess<GoalSettings> guessGoals(const Game& game, std::span<const IndexedMap* const> maps, const Settings& settings)
{
    const RuleWords& words = ruleWords();
    const SolidSettings solid = settings.solid.value_or(SolidSettings());
    std::map<std::string, KindVotes> kinds;
    std::map<std::string, KindVotes> layers;
    std::map<std::string, std::set<std::string>> namesByClass;
    constexpr std::size_t mostKinds = 2000;
    GoalSettings goals;
    goals.doors = !game.doors().empty();
    goals.except.names = namesOfScriptedDoors(game);
    std::set<const Object*> doors;
    std::set<const Object*> arrivals;
    for (const Door& door : game.doors()) {
        doors.insert(door.holder.object);
        arrivals.insert(door.arrivalObject);
    }
    for (const IndexedMap* entry : maps) {
        const Map& map = entry->outline;
        std::map<LayerId, Surface> surfaces = layerSurfaces(map, solid);
        const Roles roles(map, settings.rules);
        const ObjectId player = PlayerAndZones(map, settings.player).player();
        const double large = 4.0 * std::max(map.grid.tileSize.width, map.grid.tileSize.height);
        const Layer* lastLayer = nullptr;
        bool isIdleLayer = false;
        map.forEachObject([&](const Layer& layer, const Object& object) {
            if (std::exchange(lastLayer, &layer) != &layer)
                isIdleLayer = words.idle.isIn(layer.name) && !words.prized.isIn(layer.name);
            const std::string& className = classOf(map, object);
            const std::string kind = className.empty() ? withoutNumber(object.name) : className;
            if (object.id == player || (kinds.size() >= mostKinds && !kinds.contains(kind)))
                return;
            KindVotes& votes = kind.empty() ? layers[layer.name] : kinds[kind];
            // A few hundred tell as much as a hundred thousand.
            if (votes.all >= 300)
                return;
            ++votes.all;
            votes.doors += doors.count(&object);
            votes.isClass = !className.empty();
            const Role role = roles.ofObject(layer, object).role;
            const bool mayBeOne =
                (role == Role::None || role == Role::Pickup) && object.shape != Shape::Polyline &&
                object.shape != Shape::Text &&
                (doors.contains(&object) || (!arrivals.contains(&object) &&
                                             !picksObject(settings.player.starts.value_or(Selector()), map, object))) &&
                objectSurface(map, solid, object, surfaces[layer.id]) == Surface::None;
            const std::vector<std::string> parts = wordsOfName(kind.empty() ? layer.name : kind);
            const bool isPrized = !parts.empty() && (words.prized.has(parts.back()) || words.faced.has(parts.back()));
            const bool isPlain = !kind.empty() && !isIdleLayer && !words.idle.isIn(kind) &&
                                 std::max(object.size.width, object.size.height) <= large;
            votes.likeGoals += mayBeOne && (role == Role::Pickup || isPrized || isPlain) ? 1 : 0;
            if (const std::string word = mayBeOne && !className.empty() ? words.written.firstIn(object.name) : "";
                !word.empty())
                namesByClass[className].insert(word);
        });
    }
    const bool isFromAbove = settings.movement.kind() != MovementModel::Platformer;
    for (const auto& [kind, votes] : kinds) {
        // Where only some of a kind are doors, the others mark where doors arrive.
        const bool isGoal =
            2 * votes.likeGoals > votes.all && (3 * votes.doors < votes.all || votes.doors == votes.all);
        if (isGoal)
            listKind(goals, kind, votes.isClass);
        if (isGoal && words.faced.isIn(kind))
            listKind(goals.faced, kind, votes.isClass);
        // A game that has one class for all its events tells its signs by their names.
        for (const std::string& word : isFromAbove ? namesByClass[kind] : std::set<std::string>()) {
            for (const std::string& pattern : {word + " *", "* " + word, "* " + word + " *", word}) {
                listOnce(goals.faced.names, pattern);
                if (!isGoal)
                    listOnce(goals.names, pattern);
            }
        }
    }
    for (const auto& [layer, votes] : layers) {
        if (2 * votes.likeGoals > votes.all)
            listOnce(goals.layers, layer);
    }
    return {goals, Words::tr("the rest is solid, or is named or shaped like decorations, triggers, enemies or lines")};
}

} // namespace sightline
