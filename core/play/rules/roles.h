#pragma once

#include "core/model/selecting.h"

#include <map>

namespace sightline {

/// What a tile or an object does to the player. Where several rules pick one thing, the earlier role here wins.
enum class Role { None, Passable, Pickup, Lock, Platform, Teleport, Spring, Hazard, Water, Breakable };

struct Casting {
    Role role = Role::None;
    double height = 0; ///< Of a spring's throw.
};

/// Tells what the game's rules pick in one map, which must outlive it.
class Roles {
public:
    Roles(const Map& map, GameRules rules);

    [[nodiscard]] const GameRules& rules() const { return m_rules; }
    [[nodiscard]] Casting ofObject(const Layer& layer, const Object& object) const;
    [[nodiscard]] Casting ofTile(const Layer& layer, Gid gid) const;
    /// Whether a tile in that layer may have a role, or with `only` that one. It looks at no cell.
    [[nodiscard]] bool reachesTilesOf(const Layer& layer, Role only = Role::None) const;

    /// `selector` is one of `rules`.
    [[nodiscard]] bool picks(const Selector& selector, const Layer& layer, const Object& object) const;
    [[nodiscard]] bool picks(const Selector& selector, const Layer& layer, Gid gid) const;

    Roles(const Roles&) = delete;
    Roles& operator=(const Roles&) = delete;

private:
    struct Row {
        const Selector* selector = nullptr;
        Casting casting{};
        std::set<LayerId> layers{};
        bool picksTiles = false; ///< Some of the map's tilesets.
    };

    [[nodiscard]] bool picksLayerBy(const Selector& selector, const Layer& layer) const;

    const Map& m_map;
    GameRules m_rules;
    std::vector<Row> m_rows;
};

} // namespace sightline
