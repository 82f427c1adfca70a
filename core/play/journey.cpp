#include "core/play/journey.h"

#include <algorithm>
#include <vector>

namespace sightline {

Result<Journey> Journey::start(std::shared_ptr<const PlayableMap> map, const Arrival& arrival, MapSource source,
                               Inventory inventory)
{
    auto stage = Stage::make(*map, arrival, source, inventory);
    if (!stage)
        return failure(stage.error());
    return Journey(std::move(map), arrival, std::move(source), Simulation(std::move(*stage), std::move(inventory)));
}

Journey::Journey(std::shared_ptr<const PlayableMap> map, Arrival arrival, MapSource source, Simulation game)
    : m_arrival(std::move(arrival)), m_source(std::move(source)), m_game(std::move(game)),
      m_doorways(doorwaysOfStage()), m_latch(m_doorways.latchOn(m_arrival, m_game.body()))
{
    settleIn(std::move(map));
}

Doorways Journey::doorwaysOfStage() const
{
    return {m_game.stage(), m_source ? Doorways::Which::All : Doorways::Which::WithinMap};
}

void Journey::settleIn(std::shared_ptr<const PlayableMap> map)
{
    m_map = std::move(map);
    if (m_map->playerAndZones.player() != ObjectId::None)
        m_home = m_map;
    m_doorAtHand = nullptr;
    m_doorways = doorwaysOfStage();
}

bool Journey::step(Keys keys)
{
    ++m_steps;
    m_refusal.reset();
    m_touchedBefore.clear();
    const int falls = m_game.falls();
    const int deaths = m_game.deaths();
    m_game.step(keys);
    m_falls += m_game.falls() - falls;
    if (m_game.deaths() != deaths) {
        ++m_deaths;
        m_latch = m_doorways.latchOn(m_arrival, m_game.body());
        return false;
    }
    Stage& stage = m_game.stage();
    const Doorways::Turn turn = m_doorways.step(m_latch, m_game.body(), keys);
    m_doorAtHand = turn.atHand ? &stage.doors()[*turn.atHand] : nullptr;
    if (turn.taken) {
        const Doorway door = stage.doors()[*turn.taken];
        return goTo(door.target, [&](const PlayableMap& other) {
            return arrivalThrough(door, other, m_game.player().size(), m_home != nullptr);
        });
    }
    const auto crossed = m_source ? stage.seamUnder(m_game.body()) : std::nullopt;
    if (!crossed)
        return false;
    const Seam seam = stage.seams()[*crossed];
    return goTo(seam.target, [&](const PlayableMap&) { return arrivalOver(seam, stage, m_game.body()); });
}

bool Journey::goTo(const std::filesystem::path& target, const std::function<Arrival(const PlayableMap&)>& arrivalIn)
{
    auto other = target == m_map->file ? m_map : m_source(target);
    Arrival arrival = other ? arrivalIn(**other) : Arrival();
    auto stage = other ? Stage::make(**other, arrival, m_source, m_game.inventory()) : failure(other.error());
    if (!stage) {
        m_refusal = stage.error();
        return false;
    }
    m_touchedBefore = m_game.touched();
    m_game = Simulation(std::move(*stage), m_game.inventory(), arrival.momentum ? m_game.heading() : Point());
    m_arrival = std::move(arrival);
    settleIn(std::move(*other));
    m_latch = m_doorways.latchOn(m_arrival, m_game.body());
    return true;
}

Status Journey::restage(std::shared_ptr<const PlayableMap> map)
{
    // The player's object may be gone, and then a stand-in takes over.
    Arrival arrival = m_arrival;
    if (!arrival.from && arrival.entrances.empty() && map->playerAndZones.player() == ObjectId::None)
        arrival.entrances = {m_game.stage().collider().boxAt(m_game.stage().start().at)};
    auto stage = Stage::make(*map, arrival, m_source, m_game.inventory());
    if (!stage)
        return failure(stage.error());
    const std::vector<Doorway> before = m_game.stage().doors();
    m_game.restage(std::move(*stage));
    m_arrival = std::move(arrival);
    settleIn(std::move(map));
    const std::vector<Doorway>& doors = m_game.stage().doors();
    for (std::set<std::size_t>* latched : {&m_latch.entered, &m_latch.beside}) {
        for (const std::size_t old : std::exchange(*latched, {})) {
            for (std::size_t door = 0; door < doors.size(); ++door) {
                if (doors[door].object == before[old].object)
                    latched->insert(door);
            }
        }
    }
    return {};
}

} // namespace sightline
