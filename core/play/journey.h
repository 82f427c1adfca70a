#pragma once

#include "core/play/doorways.h"
#include "core/play/simulation.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace sightline {

/// A game that goes on through doors and over seams, with a `Simulation` for each map that it comes to.
class Journey {
public:
    /// Without a `source`, doors to other maps do nothing and the map's edges are closed.
    [[nodiscard]] static Result<Journey> start(std::shared_ptr<const PlayableMap> map, const Arrival& arrival,
                                               MapSource source = {}, Inventory inventory = {});

    /// Returns whether the step went through a door or over a seam.
    bool step(Keys keys);
    /// Goes on in the same map after it, or its settings, were changed.
    [[nodiscard]] Status restage(std::shared_ptr<const PlayableMap> map);

    [[nodiscard]] const PlayableMap& map() const { return *m_map; }
    /// Of the present map, since the player came into it.
    [[nodiscard]] const Simulation& game() const { return m_game; }
    /// If the last step left a map, what the player had touched there.
    [[nodiscard]] const std::vector<ObjectId>& touchedBefore() const { return m_touchedBefore; }
    /// These three count in all maps.
    [[nodiscard]] int steps() const { return m_steps; }
    [[nodiscard]] int falls() const { return m_falls; }
    [[nodiscard]] int deaths() const { return m_deaths; }
    /// The door that a press would take now, or null.
    [[nodiscard]] const Doorway* doorAtHand() const { return m_doorAtHand; }
    /// The last map that had a player object. A stand-in looks like that.
    [[nodiscard]] const std::shared_ptr<const PlayableMap>& home() const { return m_home; }
    /// Why the last step could not take a door or a seam, if it could not.
    [[nodiscard]] const std::optional<Problem>& refusal() const { return m_refusal; }

private:
    Journey(std::shared_ptr<const PlayableMap> map, Arrival arrival, MapSource source, Simulation game);
    [[nodiscard]] Doorways doorwaysOfStage() const;
    void settleIn(std::shared_ptr<const PlayableMap> map);
    /// `arrivalIn` is given the other map.
    bool goTo(const std::filesystem::path& target, const std::function<Arrival(const PlayableMap&)>& arrivalIn);

    std::shared_ptr<const PlayableMap> m_map;
    std::shared_ptr<const PlayableMap> m_home;
    Arrival m_arrival; ///< How the player came into this map.
    MapSource m_source;
    Simulation m_game;
    Doorways m_doorways;
    DoorLatch m_latch;
    std::vector<ObjectId> m_touchedBefore;
    const Doorway* m_doorAtHand = nullptr;
    std::optional<Problem> m_refusal;
    int m_steps = 0;
    int m_falls = 0;
    int m_deaths = 0;
};

} // namespace sightline
