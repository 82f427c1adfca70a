#include "core/play/doorways.h"

#include "core/geometry/tile_lookup.h"

#include <algorithm>

namespace sightline {

Doorways::Doorways(Stage& stage, Which which) : m_stage(&stage)
{
    for (std::size_t index = 0; index < stage.doors().size(); ++index) {
        if (which == Which::All || stage.doors()[index].target == stage.file())
            m_byObject.emplace(stage.doors()[index].object, index);
    }
    m_hasLayers = m_byObject.contains(ObjectId::None);
}

bool Doorways::isNearOne(const Body& body) const
{
    bool isNear = m_hasLayers;
    m_stage->collider().forEachThingIn(body.at, reachOfPush(body).grown(0.01), [&](const Collider::Thing& thing) {
        isNear = isNear || m_byObject.contains(thing.id);
    });
    return isNear;
}

Keys Doorways::press() const
{
    return m_stage->physics().model == MovementModel::Platformer ? Keys{.up = true} : Keys{.jump = true};
}

DoorLatch Doorways::latchOn(const Arrival& arrival, const Body& body) const
{
    DoorLatch latch{doorsMet(body, {})};
    if (const auto entrance = m_stage->entrance()) {
        const Rect place = arrival.entrances[*entrance];
        latch.beside = doorsIn(place.grown(place.isEmpty() ? 0.01 : -0.01));
        std::erase_if(latch.beside, [&](std::size_t door) { return latch.entered.contains(door); });
    }
    // Nobody has come through them, so those that wait for a key may be taken at once.
    if (!arrival.isFromAnotherPlace)
        std::erase_if(latch.entered, [this](std::size_t door) { return m_stage->doors()[door].needsPress; });
    return latch;
}

std::set<std::size_t> Doorways::doorsIn(const Rect& area) const
{
    std::set<std::size_t> found;
    m_stage->solids().forEachObject(area, [&](const Solid& solid) {
        for (auto [door, end] = m_byObject.equal_range(solid.object->id); door != end; ++door) {
            if (solid.figure.overlaps(area.translated(solid.offset * -1)))
                found.insert(door->second);
        }
    });
    return found;
}

Rect Doorways::reachOfPush(const Body& body) const
{
    const Rect box = m_stage->collider().boxAt(body.at);
    const Size size = m_stage->physics().cell.value_or(box.size());
    return Rect{box.center().x - size.width / 2, box.center().y - size.height / 2, size.width, size.height}.grown(1);
}

std::set<std::size_t> Doorways::doorsMet(const Body& body, Keys keys) const
{
    std::set<std::size_t> met;
    Collider& collider = m_stage->collider();
    const Rect reach = reachOfPush(body);
    collider.forEachThingIn(body.at, reach.grown(0.01), [&](const Collider::Thing& thing) {
        for (auto [door, end] = m_byObject.equal_range(thing.id); door != end; ++door) {
            if (thing.isTouchedBy(m_stage->boxOf(body)))
                met.insert(door->second);
        }
    });
    // A door is often set into a wall or lies just off the map, or is solid itself.
    const bool sideOn = m_stage->physics().model == MovementModel::Platformer;
    const Point way{1.0 * keys.across(), sideOn ? 0.0 : keys.along()};
    const Point gap = body.at - reach.topLeft();
    if (const Point push{way.x * gap.x, way.y * gap.y}; way != Point{} && collider.sweep(body.at, push).hit)
        met.merge(doorsIn(collider.boxAt(body.at + push).grown(-0.01)));
    std::erase_if(met, [this](std::size_t door) { return m_stage->isLocked(m_stage->doors()[door].object); });
    for (auto [door, end] = m_byObject.equal_range(ObjectId::None); door != end; ++door) {
        const auto layer = placedLayer(m_stage->map(), m_stage->doors()[door->second].layer);
        if (layer && tileAt(m_stage->solids().projection(), *layer, reach.center()).value_or(TileHit{}).gid != 0)
            met.insert(door->second);
    }
    return met;
}

Doorways::Turn Doorways::step(DoorLatch& latch, const Body& body, Keys keys) const
{
    if ((latch.isEmpty() && !isNearOne(body)) || (m_stage->physics().cell && body.pace != Point{}))
        return {};
    const std::set<std::size_t> met = doorsMet(body, keys);
    // A wide way out is often a row of doors, and a step along the row does not leave it.
    const std::vector<Doorway>& doors = m_stage->doors();
    const std::set<std::size_t> before = std::exchange(latch.entered, {});
    std::ranges::copy_if(met, std::inserter(latch.entered, latch.entered.end()), [&](std::size_t door) {
        return std::ranges::any_of(before, [&](std::size_t old) { return doors[old].target == doors[door].target; });
    });
    if (!latch.beside.empty())
        std::erase_if(latch.beside,
                      [near = doorsIn(reachOfPush(body).grown(4))](std::size_t door) { return !near.contains(door); });
    Turn turn;
    for (const std::size_t index : met) {
        if (latch.entered.contains(index) || latch.beside.contains(index))
            continue;
        if (!doors[index].needsPress || (press().up ? keys.up : keys.jump)) {
            latch.entered.insert(index);
            return {.taken = index};
        }
        turn.atHand = index;
    }
    return turn;
}

Arrival arrivalThrough(const Doorway& door, const PlayableMap& other, Size drawn, bool hasLook)
{
    Arrival arrival = door.arrival ? Arrival{.entrances = {*door.arrival}} : usualArrival(other, LastResort::FreeSpot);
    arrival.standIn = hasLook ? drawn : Size();
    arrival.isFromAnotherPlace = true;
    return arrival;
}

Arrival arrivalOver(const Seam& seam, Stage& from, const Body& body)
{
    // Without the dust of arithmetic, two walks to one place cross alike, and the proof searches on only once.
    const auto tidy = [](double value) { return std::round(value * 4096) / 4096; };
    Body carried = body;
    carried.at = {tidy(body.at.x - seam.origin.x), tidy(body.at.y - seam.origin.y)};
    carried.clock = 0;
    return {.from = from.collider().boxAt(carried.at).center(),
            .standIn = from.subjectAt({}).body.size(),
            .isFromAnotherPlace = true,
            .momentum = Momentum{carried, from.physics().model, from.physics().cell, from.collider().box()}};
}

} // namespace sightline
