#pragma once

#include "core/proof/route.h"
#include "core/proof/search/map_summary.h"

namespace sightline {

/// The maps that a search may go into, by their files. A door to any other ends a route.
using MapSummaries = std::map<std::filesystem::path, MapSummary*>;

/// What the player can get to in one map, with all that it can have collected by then.
struct MapReach {
    struct Reached {
        Route route{};
        bool survives = false;
        std::pair<std::size_t, int> turn{}; ///< Sorts them as they can be reached.
    };
    struct Trap {
        Route route{};
        Rect area{};
        Rect floor{};
    };

    std::size_t order = 0;        ///< Among the maps, from 1.
    std::filesystem::path from{}; ///< The map that first led here.
    std::map<std::uint32_t, Reached> targets{};
    std::vector<VisitPointer> visits{};
    Inventory inventory{}; ///< At the last visit.
    std::vector<Trap> traps{};

    [[nodiscard]] bool hasReached(std::uint32_t target) const;
    /// The targets that need no route, because they are doors to a map that another door has been reached for.
    [[nodiscard]] std::set<std::uint32_t> spareDoorsOf(const MapSummary& map) const;
};

/// A lock on which a key can be spent that the rest of the game needs.
struct WrongLock {
    Part lock{};
    Route route{};
    std::size_t lostGoals = 0;
    bool isAvoidable = true; ///< Another choice loses nothing.
};

struct GameReach {
    std::map<std::filesystem::path, MapReach> maps{};
    std::set<PartId> used{};
    std::vector<WrongLock> wrongLocks{};
    std::size_t states = 0;
    bool isComplete = true; ///< All orders of keys and locks that matter were tried. A visit has a budget of its own.
};

struct Beginning {
    std::filesystem::path map{};
    Entry entry{};
    Opening opening{};
};

/// Searches the small graph of the maps' entries, doors and parts, and has each map's summary fill it in as needed.
///
/// Having more never harms, so it does not try every order of pickups: once it has taken one, it leaves out all those
/// that it can still get to afterwards. It branches only where a way is one-way, or keys are too few for their locks.
[[nodiscard]] GameReach searchGame(const MapSummaries& maps, std::span<const Beginning> beginnings,
                                   const Inventory& inventory, const std::stop_token& cancel);

/// How the player comes out of `way`, which leads into `into`.
[[nodiscard]] Entry entryBeyond(const Visit& visit, const Visit::Way& way, const PlayableMap& into);

} // namespace sightline
