#include "core/play/journey.h"

#include "core/geometry/tile_lookup.h"

#include <algorithm>
#include <vector>

namespace sightline {

Result<Journey> Journey::start(std::shared_ptr<const PlayableMap> map, const Arrival& arrival, MapSource source)
{
    auto stage = Stage::make(*map, arrival, source);
    if (!stage)
        return failure(stage.error());
    Journey journey(std::move(map), arrival, std::move(source), std::move(*stage));
    // Nobody has come through them, so those that wait for a key may be taken at once.
    std::erase_if(journey.m_spent, [&](std::size_t door) { return journey.m_map->ways.doors[door].needsPress; });
    return journey;
}

Journey::Journey(std::shared_ptr<const PlayableMap> map, Arrival arrival, MapSource source,
                 std::unique_ptr<Stage> stage)
    : m_arrival(std::move(arrival)), m_source(std::move(source)), m_game(std::move(stage))
{
    settleIn(std::move(map));
    spendDoorsOfArrival();
}

void Journey::settleIn(std::shared_ptr<const PlayableMap> map)
{
    m_map = std::move(map);
    if (m_map->playerAndZones.player() != ObjectId::None)
        m_home = m_map;
    m_doorAtHand = nullptr;
    m_doorsByObject.clear();
    for (std::size_t index = 0; m_source && index < m_map->ways.doors.size(); ++index)
        m_doorsByObject.emplace(m_map->ways.doors[index].object, index);
}

void Journey::spendDoorsOfArrival()
{
    m_spent = doorsMet({});
    const auto entrance = m_game.stage().entrance();
    const Rect place = entrance ? m_arrival.entrances[*entrance] : Rect();
    m_spentBeside = entrance ? doorsIn(place.grown(place.isEmpty() ? 0.01 : -0.01)) : std::set<std::size_t>();
    std::erase_if(m_spentBeside, [this](std::size_t door) { return m_spent.contains(door); });
}

std::set<std::size_t> Journey::doorsIn(const Rect& area) const
{
    std::set<std::size_t> found;
    m_game.stage().solids().forEachObject(area, [&](const Solid& solid) {
        for (auto [door, end] = m_doorsByObject.equal_range(solid.object->id); door != end; ++door) {
            if (solid.figure.overlaps(area.translated(solid.offset * -1)))
                found.insert(door->second);
        }
    });
    return found;
}

Rect Journey::reachOfPush() const
{
    const Rect box = m_game.stage().collider().boxAt(m_game.body().at);
    const Size size = m_game.stage().physics().cell.value_or(box.size());
    return Rect{box.center().x - size.width / 2, box.center().y - size.height / 2, size.width, size.height}.grown(1);
}

std::set<std::size_t> Journey::doorsMet(Keys keys) const
{
    std::set<std::size_t> met;
    if (m_doorsByObject.empty())
        return met;
    Stage& stage = m_game.stage();
    const auto meet = [&](ObjectId id) {
        for (auto [door, end] = m_doorsByObject.equal_range(id); door != end; ++door)
            met.insert(door->second);
    };
    const Point at = m_game.body().at;
    stage.collider().forEachTouched(at, meet);
    // A door is often set into a wall or lies just off the map, or is solid itself.
    const bool sideOn = stage.physics().model == MovementModel::Platformer;
    const Point way{1.0 * keys.across(), sideOn ? 0.0 : keys.along()};
    const Point gap = at - reachOfPush().topLeft();
    if (const Point push{way.x * gap.x, way.y * gap.y}; way != Point{} && stage.collider().sweep(at, push).hit)
        met.merge(doorsIn(stage.collider().boxAt(at + push).grown(-0.01)));
    for (auto [door, end] = m_doorsByObject.equal_range(ObjectId::None); door != end; ++door) {
        const auto layer = placedLayer(m_map->map, m_map->ways.doors[door->second].layer);
        if (layer &&
            tileAt(stage.solids().projection(), *layer, stage.collider().boxAt(at).center()).value_or(TileHit{}).gid !=
                0)
            met.insert(door->second);
    }
    return met;
}

bool Journey::step(Keys keys)
{
    ++m_steps;
    m_refusal.reset();
    const int falls = m_game.falls();
    m_game.step(keys);
    if (m_game.falls() != falls) {
        ++m_falls;
        spendDoorsOfArrival();
    }
    return m_source && (takeDoor(keys) || crossSeam());
}

bool Journey::takeDoor(Keys keys)
{
    const Physics& physics = m_game.stage().physics();
    if (physics.cell && m_game.body().pace != Point{})
        return false;
    const std::set<std::size_t> met = doorsMet(keys);
    // A wide way out is often a row of doors, and a step along the row does not leave it.
    const std::vector<Doorway>& doors = m_map->ways.doors;
    const std::set<std::size_t> before = std::exchange(m_spent, {});
    std::ranges::copy_if(met, std::inserter(m_spent, m_spent.end()), [&](std::size_t door) {
        return std::ranges::any_of(before,
                                   [&](std::size_t spent) { return doors[spent].target == doors[door].target; });
    });
    if (!m_spentBeside.empty())
        std::erase_if(m_spentBeside,
                      [near = doorsIn(reachOfPush().grown(4))](std::size_t door) { return !near.contains(door); });
    m_doorAtHand = nullptr;
    for (const std::size_t index : met) {
        const Doorway& door = doors[index];
        if (m_spent.contains(index) || m_spentBeside.contains(index))
            continue;
        if (door.needsPress && !(physics.model == MovementModel::Platformer ? keys.up : keys.jump)) {
            m_doorAtHand = &door;
            continue;
        }
        m_spent.insert(index);
        const auto arrivalIn = [&door](const PlayableMap& other) {
            return door.arrival ? Arrival{.entrances = {*door.arrival}} : usualArrival(other, LastResort::FreeSpot);
        };
        return goTo(door.target, arrivalIn, std::nullopt);
    }
    return false;
}

bool Journey::crossSeam()
{
    const Point center = m_game.stage().collider().boxAt(m_game.body().at).center();
    const std::vector<Seam>& seams = m_map->ways.seams;
    const auto seam = std::ranges::find_if(seams, [&](const Seam& each) { return each.box.contains(center); });
    if (seam == seams.end() || m_game.stage().arena().contains(center))
        return false;
    const Point origin = seam->origin;
    return goTo(
        seam->target, [&](const PlayableMap&) { return Arrival{.from = center - origin}; }, origin * -1);
}

bool Journey::goTo(const std::filesystem::path& target, const std::function<Arrival(const PlayableMap&)>& arrivalIn,
                   std::optional<Point> carriesOnFrom)
{
    auto other = target == m_map->file ? m_map : m_source(target);
    Arrival arrival = other ? arrivalIn(**other) : Arrival();
    if (m_home || arrival.from)
        arrival.standIn = m_game.player().size();
    auto stage = other ? Stage::make(**other, arrival, m_source) : failure(other.error());
    if (!stage) {
        m_refusal = stage.error();
        return false;
    }
    Simulation next(std::move(*stage));
    if (carriesOnFrom)
        next.carryOn(m_game, *carriesOnFrom);
    m_game = std::move(next);
    m_arrival = std::move(arrival);
    settleIn(std::move(*other));
    spendDoorsOfArrival();
    return true;
}

Status Journey::restage(std::shared_ptr<const PlayableMap> map)
{
    // The player's object may be gone, and then a stand-in takes over.
    Arrival arrival = m_arrival;
    if (!arrival.from && arrival.entrances.empty() && map->playerAndZones.player() == ObjectId::None)
        arrival.entrances = {m_game.stage().collider().boxAt(m_game.stage().start().at)};
    auto stage = Stage::make(*map, arrival, m_source);
    if (!stage)
        return failure(stage.error());
    m_game.restage(std::move(*stage));
    m_arrival = std::move(arrival);
    const std::shared_ptr<const PlayableMap> before = m_map;
    settleIn(std::move(map));
    for (std::set<std::size_t>* spent : {&m_spent, &m_spentBeside}) {
        for (const std::size_t old : std::exchange(*spent, {})) {
            for (auto [door, end] = m_doorsByObject.equal_range(before->ways.doors[old].object); door != end; ++door)
                spent->insert(door->second);
        }
    }
    return {};
}

} // namespace sightline
