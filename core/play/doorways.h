#pragma once

#include "core/play/stage.h"

#include <set>

namespace sightline {

/// The doors that do nothing because the player has not left them since it arrived, by their places in `Stage::doors`.
struct DoorLatch {
    std::set<std::size_t> entered{};
    std::set<std::size_t> beside{}; ///< Those that it had to arrive beside, as they lie in a wall.

    [[nodiscard]] bool isEmpty() const { return entered.empty() && beside.empty(); }
    auto operator<=>(const DoorLatch&) const = default; // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here.
};

/// Decides when a door is taken, for the game and for the search alike. The stage must outlive it.
class Doorways {
public:
    struct Turn {
        std::optional<std::size_t> taken{};
        std::optional<std::size_t> atHand{}; ///< A press would take it.
    };

    enum class Which { All, WithinMap };
    Doorways(Stage& stage, Which which);

    /// For a player that has just come into the stage as `arrival` says.
    [[nodiscard]] DoorLatch latchOn(const Arrival& arrival, const Body& body) const;
    /// After a step with those keys.
    [[nodiscard]] Turn step(DoorLatch& latch, const Body& body, Keys keys) const;
    /// A quick test: where it fails and the latch is empty, `step` does nothing.
    [[nodiscard]] bool isNearOne(const Body& body) const;
    /// The key that takes a door which waits for one.
    [[nodiscard]] Keys press() const;
    /// Whether a door may be anywhere, since it is a layer of tiles.
    [[nodiscard]] bool hasLayers() const { return m_hasLayers; }

private:
    /// The doors that the player overlaps or pushes against.
    [[nodiscard]] std::set<std::size_t> doorsMet(const Body& body, Keys keys) const;
    [[nodiscard]] std::set<std::size_t> doorsIn(const Rect& area) const;
    /// The box that collides, with as much round it as a push reaches.
    [[nodiscard]] Rect reachOfPush(const Body& body) const;

    Stage* m_stage;
    std::multimap<ObjectId, std::size_t> m_byObject;
    bool m_hasLayers = false;
};

/// These two say how a player that is drawn as `drawn` comes into the next map. `hasLook` is whether it has been in a
/// map with a player object, whose size a stand-in then keeps.
[[nodiscard]] Arrival arrivalThrough(const Doorway& door, const PlayableMap& other, Size drawn, bool hasLook);
[[nodiscard]] Arrival arrivalOver(const Seam& seam, Stage& from, const Body& body);

} // namespace sightline
