#pragma once

#include "core/base/units.h"
#include "core/model/game_rules.h"

#include <filesystem>
#include <map>
#include <set>
#include <tuple>

namespace sightline {

/// What a key counts as: its row in `locks`, and the value in which it must agree with a lock.
using KeyKind = std::pair<std::size_t, std::string>;

/// Names a part within the whole game: by its object, or else by its layer and its first cell.
struct PartId {
    std::filesystem::path map{};
    ObjectId object = ObjectId::None;
    LayerId layer = LayerId::None;
    int row = 0;
    int column = 0;

    auto operator<=>(const PartId&) const = default; // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here.
};

/// A pickup or a lock: a thing that is no longer the same once the player has been at it.
struct Part {
    PartId id{};
    std::string name{};        ///< For the user, such as `red key`.
    std::vector<Rect> boxes{}; ///< More than one only for a lock of several tiles.
    bool isLock = false;
    std::vector<KeyKind> kinds{}; ///< A pickup counts as all of them, and a lock takes any.
    std::set<Ability> moves{};    ///< That a pickup grants.
    int count = 1;                ///< The keys that a lock takes.
    bool spends = false;
    bool stays = false; ///< A switch.

    [[nodiscard]] Rect box() const;
    /// Whether this pickup is a key to that lock.
    [[nodiscard]] bool fits(const Part& lock) const;
};

/// What the player has collected and opened, in all maps.
class Inventory {
public:
    /// Whether the pickup is taken, or the lock is open.
    [[nodiscard]] bool isDoneWith(const Part& part) const;
    /// Whether touching the pickup, or pushing the lock, would change anything.
    [[nodiscard]] bool canUse(const Part& part) const;
    /// Does nothing unless `canUse`.
    void use(const Part& part);

    [[nodiscard]] bool has(Ability move) const { return m_moves.contains(move); }
    /// How many keys for that lock the player holds.
    [[nodiscard]] int keysFor(const Part& lock) const;

    /// These two are for what was found before play began.
    void grant(Ability move) { m_moves.insert(move); }
    void addKeys(const KeyKind& kind, int count) { m_keys[kind] += count; }

    auto operator<=>(const Inventory&) const = default; // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here.

private:
    std::set<PartId> m_used;
    std::map<KeyKind, int> m_keys;
    std::set<Ability> m_moves;
};

} // namespace sightline
