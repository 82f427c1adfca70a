#pragma once

#include "core/proof/search/jump_timing.h"

namespace sightline {

/// How the player comes into a map, or goes on in it after it has used a part.
struct Entry {
    Arrival arrival{};
    bool hasLook = false; ///< As for `arrivalThrough`.
    std::optional<Pose> resumed{};

    bool operator==(const Entry&) const = default;
};

/// The summary of one search: all that the player can get to from one entry, with what it has then, and the keys that
/// lead to each. It leaves out what the `earlier` visits of the map have found.
struct Visit {
    struct Leg {
        std::uint32_t end = 0; ///< In `trails`.
        int steps = 0;
        std::optional<TightJump> tightest{};
    };
    struct Touch {
        std::uint32_t target = 0;
        Leg leg{};
        bool survives = false;
    };
    /// A door, a seam or a use of parts, or a use and one of the other two.
    struct Way {
        Leg leg{};
        std::vector<Part> parts{};
        std::optional<Doorway> door{};
        std::filesystem::path into{};
        Entry entry{}; ///< Beyond a door, its arrival is still to be made.
        int worth = 0; ///< 0 if the player cannot survive it; more if it can then leave, and most if it can go back.
    };
    struct Trap {
        Leg leg{};
        Rect area{};  ///< Round all of it.
        Rect floor{}; ///< Round its places to stand.
    };

    Entry entry{};
    Inventory inventory{}; ///< One of those that give this visit.
    std::vector<std::shared_ptr<const Visit>> earlier{};

    Places trails{}; ///< Only the states that a leg passes.
    std::vector<Touch> touches{};
    std::vector<Way> ways{};
    std::vector<Trap> traps{};
    SeenStates seen{};
    std::shared_ptr<const Places> places{}; ///< All, if they were asked for.
    Size drawn{};                           ///< The player's size.
    Problems problems{};                    ///< Of its stage, or why there is none.
    std::size_t states = 0;
    Grain grain = Grain::Fine;
    bool isComplete = true;
    bool joinsEarlier = false;
    bool survives = false;
    bool hasMetSolid = false;
};
using VisitPointer = std::shared_ptr<const Visit>;

/// Fills `visit` in from its first three members, on a stage that was made for them.
void makeVisit(Visit& visit, Stage& stage, const Targets& targets, std::span<const Rect> outlets, bool keepsPlaces,
               const SearchLimits& limits);

} // namespace sightline
