#pragma once

#include "core/play/simulation.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>

namespace sightline {

/// A game that goes on through doors and over seams, with a `Simulation` for each map that it comes to.
class Journey {
public:
    /// Without a `source`, doors do nothing and the map's edges are closed.
    [[nodiscard]] static Result<Journey> start(std::shared_ptr<const PlayableMap> map, const Arrival& arrival,
                                               MapSource source = {});

    /// Returns whether the step went through a door or over a seam.
    bool step(Keys keys);
    /// Goes on in the same map after it, or its settings, were changed.
    [[nodiscard]] Status restage(std::shared_ptr<const PlayableMap> map);

    [[nodiscard]] const PlayableMap& map() const { return *m_map; }
    /// Of the present map, since the player came into it.
    [[nodiscard]] const Simulation& game() const { return m_game; }
    /// These two count in all maps.
    [[nodiscard]] int steps() const { return m_steps; }
    [[nodiscard]] int falls() const { return m_falls; }
    /// The door that a press would take now, or null.
    [[nodiscard]] const Doorway* doorAtHand() const { return m_doorAtHand; }
    /// The last map that had a player object. A stand-in looks like that.
    [[nodiscard]] const std::shared_ptr<const PlayableMap>& home() const { return m_home; }
    /// Why the last step could not take a door or a seam, if it could not.
    [[nodiscard]] const std::optional<Problem>& refusal() const { return m_refusal; }

private:
    Journey(std::shared_ptr<const PlayableMap> map, Arrival arrival, MapSource source, std::unique_ptr<Stage> stage);
    void settleIn(std::shared_ptr<const PlayableMap> map);
    /// The doors that the player overlaps or pushes against, by their places in the map's list.
    [[nodiscard]] std::set<std::size_t> doorsMet(Keys keys) const;
    [[nodiscard]] std::set<std::size_t> doorsIn(const Rect& area) const;
    /// The box that collides, with as much round it as a push reaches.
    [[nodiscard]] Rect reachOfPush() const;
    void spendDoorsOfArrival();
    bool takeDoor(Keys keys);
    bool crossSeam();
    /// `arrivalIn` is given the other map.
    bool goTo(const std::filesystem::path& target, const std::function<Arrival(const PlayableMap&)>& arrivalIn,
              std::optional<Point> carriesOnFrom);

    std::shared_ptr<const PlayableMap> m_map;
    std::shared_ptr<const PlayableMap> m_home;
    Arrival m_arrival; ///< How the player came into this map.
    MapSource m_source;
    Simulation m_game;
    std::multimap<ObjectId, std::size_t> m_doorsByObject;
    std::set<std::size_t> m_spent;       ///< The doors that the player has not left since it arrived.
    std::set<std::size_t> m_spentBeside; ///< The same for those that it had to arrive beside, as they lie in a wall.
    const Doorway* m_doorAtHand = nullptr;
    std::optional<Problem> m_refusal;
    int m_steps = 0;
    int m_falls = 0;
};

} // namespace sightline
