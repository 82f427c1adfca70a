#include "core/ldtk/value_roles.h"

#include "core/base/telling_words.h"
#include "core/play/solids/solid_words.h"

namespace sightline::ldtk {
namespace {

bool soundsUnreal(std::string_view name)
{
    return hasAnyWord(name, {"background", "backgrounds", "backdrop",   "bg",          "back",   "behind",  "fake",
                             "decor",      "deco",        "decoration", "decorations", "shadow", "shadows", "lights",
                             "lighting",   "trigger",     "triggers",   "zone",        "zones",  "camera",  "biome",
                             "biomes",     "no",          "non",        "not",         "фон"});
}

bool soundsOpen(std::string_view name)
{
    return hasAnyWord(name, {"air",      "sky",        "empty",  "none",    "void",     "free",  "open",  "walkable",
                             "passable", "path",       "road",   "bridge",  "carpet",   "spawn", "start", "exit",
                             "goal",     "checkpoint", "door",   "coin",    "coins",    "item",  "items", "enemy",
                             "enemies",  "marker",     "secret", "disable", "disabled", "fog",   "smoke", "wind",
                             "flower",   "flowers",    "plant",  "plants"});
}

/// The guess of hazards finds these by their names, and the player must be able to get into them.
bool soundsHarmful(std::string_view name)
{
    return hasAnyWord(name, {"lava", "acid", "fire", "poison", "spike", "spikes", "thorns", "hazard", "hazards", "trap",
                             "traps", "pit", "hole", "kill", "death", "deadly", "damage", "лава", "шипы"});
}

std::optional<ValueRole> roleByName(std::string_view name)
{
    if (soundsUnreal(name))
        return ValueRole::Open;
    const Surface surface = meaningOfLayer(name, MovementModel::TopDown).surface;
    if (surface == Surface::Ladder || hasAnyWord(name, {"climb", "rope", "ropes", "vine", "vines"}))
        return ValueRole::Ladder;
    if (surface == Surface::OneWay)
        return ValueRole::OneWay;
    if (surface == Surface::Solid)
        return ValueRole::Solid;
    if (hasAnyWord(name, {"water", "sea", "ocean", "river", "lake", "liquid", "swim", "вода"}))
        return ValueRole::Water;
    return soundsOpen(name) || soundsHarmful(name) ? std::optional(ValueRole::Open) : std::nullopt;
}

/// What the levels tell about the values of one IntGrid.
struct ValueUse {
    std::map<int, std::int64_t> cells{};
    std::map<int, std::int64_t> entities{}; ///< Those whose middle is in such a cell, or with 0 in an empty one.
    std::int64_t filled = 0;
    std::int64_t allCells = 0;

    /// The ground of a game that is seen from above: entities stand in it, or it fills a grid that has no gaps.
    [[nodiscard]] bool isWalkedOn(int value) const
    {
        const auto countIn = [](const auto& counts, int key) { return counts.contains(key) ? counts.at(key) : 0; };
        return countIn(entities, value) > std::max<std::int64_t>(1, countIn(entities, 0)) ||
               (filled == allCells && cells.size() > 1 && 2 * countIn(cells, value) > filled);
    }
};

std::map<int, ValueUse> usesOfValues(const Source& source)
{
    std::map<int, ValueUse> uses;
    source.forEachLayer([&](const Level& level, const LevelLayer& layer) {
        if (layer.values.empty())
            return;
        const int grid = source.layers.at(layer.def).grid;
        ValueUse& use = uses[layer.def];
        use.allCells += std::int64_t{(level.place.width - 1) / grid + 1} * ((level.place.height - 1) / grid + 1);
        const std::map<CellPos, int> values(layer.values.begin(), layer.values.end());
        use.filled += std::ssize(values);
        for (const auto& cell : values)
            ++use.cells[cell.second];
        for (const LevelLayer& other : level.layers) {
            for (const Entity& entity : other.entities) {
                const Point middle = (entity.box.center() + other.offset - layer.offset) * (1.0 / grid);
                const auto found = values.find({floorToInt(middle.x), floorToInt(middle.y)});
                ++use.entities[found == values.end() ? 0 : found->second];
            }
        }
    });
    return uses;
}

bool isNamedSolid(const LayerDef& layer)
{
    return layer.type == LayerType::IntGrid && roleByName(layer.name) == ValueRole::Solid;
}

} // namespace

ValueRoles guessValueRoles(const Source& source)
{
    std::map<int, ValueUse> uses = usesOfValues(source);
    const bool hasCollisionLayer =
        std::ranges::any_of(source.layers, [](const auto& entry) { return isNamedSolid(entry.second); });
    ValueRoles roles;
    for (const auto& [uid, layer] : source.layers) {
        const bool hasWalls = std::ranges::any_of(
            layer.values, [](const auto& entry) { return roleByName(entry.second.name) == ValueRole::Solid; });
        const ValueRole ofLayer =
            roleByName(layer.name).value_or(hasCollisionLayer ? ValueRole::Open : ValueRole::Solid);
        for (const auto& [value, about] : layer.values) {
            const auto named = roleByName(about.name) ? roleByName(about.name) : roleByName(about.groupName);
            ValueRole& role = roles[uid][value] = named.value_or(ofLayer);
            const bool isFloor =
                !named && role == ValueRole::Solid &&
                ((hasWalls && hasAnyWord(about.name, {"floor", "floors"})) || uses[uid].isWalkedOn(value));
            if (isFloor || soundsUnreal(layer.name) || layer.parallax != Point())
                role = ValueRole::Open;
        }
    }
    return roles;
}

} // namespace sightline::ldtk
