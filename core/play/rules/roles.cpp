#include "core/play/rules/roles.h"

namespace sightline {
namespace {

bool picksSomeTile(const Selector& selector, const Map& map)
{
    const auto picksFrom = [&](const TilesetRef& used) {
        return std::ranges::any_of(used.tileset->tiles, [&](const Tile& tile) {
            return listsName(selector.classes, tile.className) || picksProperty(selector, tile.properties);
        });
    };
    return !selector.gids.empty() || !selector.tiles.empty() || std::ranges::any_of(map.tilesets, picksFrom);
}

} // namespace

Roles::Roles(const Map& map, GameRules rules) : m_map(map), m_rules(std::move(rules))
{
    const auto add = [this](const Selector& selector, Role role, double height = 0) {
        if (selector != Selector())
            m_rows.push_back(
                {&selector, {role, height}, layersPicked(selector, m_map), picksSomeTile(selector, m_map)});
    };
    add(m_rules.passable, Role::Passable);
    for (const GrantRule& rule : m_rules.grants)
        add(rule, Role::Pickup);
    for (const LockRule& rule : m_rules.locks)
        add(rule.key, Role::Pickup);
    for (const LockRule& rule : m_rules.locks)
        add(rule.lock, Role::Lock);
    add(m_rules.platforms, Role::Platform);
    add(m_rules.teleports, Role::Teleport);
    for (const SpringRule& rule : m_rules.springs)
        add(rule, Role::Spring, rule.height);
    if (m_rules.hazards)
        add(*m_rules.hazards, Role::Hazard);
    add(m_rules.water, Role::Water);
    add(m_rules.breakables, Role::Breakable);
}

Casting Roles::ofObject(const Layer& layer, const Object& object) const
{
    for (const Row& row : m_rows) {
        // A platform's line often lies in its layer, or has its class.
        const bool isItsLine = row.casting.role == Role::Platform && !object.points.empty();
        if (!isItsLine && (row.layers.contains(layer.id) || picksObject(*row.selector, m_map, object)))
            return row.casting;
    }
    return {};
}

Casting Roles::ofTile(const Layer& layer, Gid gid) const
{
    for (const Row& row : m_rows) {
        const bool needsObject = row.casting.role == Role::Platform || row.casting.role == Role::Teleport;
        if (!needsObject && (row.layers.contains(layer.id) || (row.picksTiles && picksTile(*row.selector, m_map, gid))))
            return row.casting;
    }
    return {};
}

bool Roles::reachesTilesOf(const Layer& layer, Role only) const
{
    return std::ranges::any_of(m_rows, [&](const Row& row) {
        return (only == Role::None || row.casting.role == only) && (row.picksTiles || row.layers.contains(layer.id));
    });
}

bool Roles::picksLayerBy(const Selector& selector, const Layer& layer) const
{
    const auto row = std::ranges::find(m_rows, &selector, &Row::selector);
    return row != m_rows.end() && row->layers.contains(layer.id);
}

bool Roles::picks(const Selector& selector, const Layer& layer, const Object& object) const
{
    return picksLayerBy(selector, layer) || picksObject(selector, m_map, object);
}

bool Roles::picks(const Selector& selector, const Layer& layer, Gid gid) const
{
    return picksLayerBy(selector, layer) || picksTile(selector, m_map, gid);
}

} // namespace sightline
