#pragma once

#include "core/play/doorways.h"
#include "core/proof/search/state_table.h"
#include "core/proof/search/targets.h"

#include <stop_token>

namespace sightline {

/// A place that the player got to by holding `keys` for `steps` from the state `parent`.
struct State {
    enum Mark : std::uint8_t {
        Held = 1,      ///< The player can stay here.
        Survives = 2,  ///< It can get to such a state, or out of the map.
        Exits = 4,     ///< It can get to a door, a seam, or what an earlier search has seen.
        GoesOn = 8,    ///< It exits or uses a part, or the search did not get to it: it is in no dead end.
        Returns = 16,  ///< It can get back to where it first stood.
        Supposed = 32, ///< It lies beyond a pickup, and was searched only to see how that is best taken.
        Dies = 64      ///< A move from it ends in death.
    };

    float x = 0; ///< Of the box, from `Places::origin`.
    float y = 0;
    std::uint32_t parent = 0;
    std::uint16_t steps = 0;
    Keys keys{};
    std::uint8_t marks = 0;
};

/// States, of which the first is the root. A parent comes before its children.
struct Places {
    Point origin{};
    Size box{};
    std::vector<State> states{};

    [[nodiscard]] Rect boxOf(const State& state) const
    {
        return {origin.x + state.x, origin.y + state.y, box.width, box.height};
    }
    /// The keys from the root to that state.
    [[nodiscard]] Inputs inputsTo(std::uint32_t state) const;
    /// The middles of the box on that way.
    [[nodiscard]] std::vector<Point> pathTo(std::uint32_t state) const;
};

/// The player between two steps.
struct Pose {
    Body body{};
    DoorLatch latch{};

    bool operator==(const Pose&) const = default;
};

/// The graph of all that the player can do in a map, up to its doors, its seams and the parts that it can use.
struct Exploration {
    /// A move has come to a target, or near enough.
    struct Contact {
        std::uint32_t target = 0;
        bool isTouch = false;
        State at{};            ///< The move as far as that.
        std::uint32_t end = 0; ///< The state that the whole move leads to; `StateTable::none` for a death.
    };
    /// A state at which this search ends and another begins.
    struct Stop {
        std::uint32_t state = 0;
        Pose pose{};
        std::vector<std::size_t> parts{};
        std::optional<std::size_t> door{};
        std::optional<std::size_t> seam{};
    };

    Places places{};
    std::vector<std::pair<std::uint32_t, std::uint32_t>> moves{}; ///< From one state to another.
    std::vector<Contact> contacts{};
    std::vector<Stop> stops{};
    StateTable table{};
    bool isComplete = true;
    bool joinsEarlier = false; ///< It came to a state that an earlier search has seen.
};

struct SearchLimits {
    int budget = Settings{}.searchBudget;
    std::stop_token cancel{};
    Grain grain = Grain::Fine;
};

/// Tries the keys from each state that it finds, breadth first and by the game's own steps, so that the way to every
/// state replays exactly. It does not go on from the states that `earlier` has.
[[nodiscard]] Exploration explore(Stage& stage, const Targets& targets, const Pose& start,
                                  std::span<const SeenStates* const> earlier, const SearchLimits& limits);

/// The body that holding those keys leads to.
[[nodiscard]] Body replayed(Stage& stage, Body body, std::span<const InputRun> inputs);

} // namespace sightline
