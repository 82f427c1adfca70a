#include "core/doors/door_model.h"

#include "core/model/resolve.h"

#include <algorithm>
#include <string>
#include <tuple>

namespace sightline {
namespace {

std::shared_ptr<const DoorReader> commonestReader(const Game& game, const IndexedMap* map)
{
    std::vector<DoorRule> rules = game.rulesOf(map);
    std::erase_if(rules, [](const DoorRule& rule) { return rule.ofMaps; });
    const auto uses = [&](const DoorRule& rule) {
        return std::ranges::count_if(game.doors(), [&](const Door& door) { return door.reader->rule() == rule; });
    };
    if (!rules.empty())
        return std::make_shared<const DoorReader>(*std::ranges::max_element(rules, {}, uses));
    const auto ofObject = std::ranges::find_if(game.doors(), [](const Door& door) { return door.holder.object; });
    return ofObject != game.doors().end()
               ? ofObject->reader
               : std::make_shared<const DoorReader>(DoorRule{.map = "map", .arrival = "arrival"});
}

bool isAtEdge(const IndexedMap& map, Point scene)
{
    return !map.bounds.grown(-1.0 * map.outline.grid.tileSize.width).contains(scene);
}

} // namespace

bool areNumberedAlike(std::string_view one, std::string_view other)
{
    const auto unnumbered = [](std::string_view name) {
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    return unnumbered(one) == unnumbered(other);
}

DoorModel::DoorModel(const Game& game, const IndexedMap* map, Point scene, const Door* existing, bool isWayBack)
    : m_game(game), m_reader(existing ? existing->reader : commonestReader(game, map)), m_door(existing)
{
    for (const Door& door : game.doors()) {
        if (door.holder.object && door.to && door.reader->rule() == m_reader->rule())
            m_alike.push_back(&door);
    }
    if (existing || m_alike.empty())
        return;
    const auto reverseOf = [&](const Door* door) -> const Door* {
        for (const Door& other : game.doorsFrom(door->to)) {
            if (other.to == door->from && other.to != other.from && other.holder.object &&
                other.reader->rule() == m_reader->rule())
                return &other;
        }
        return nullptr;
    };
    // The door of the house next door says best which way one faces, and the door out of that house the opposite.
    const auto unlikeness = [&](const Door* door) {
        const Point at = door->from == map ? door->box().value_or(Rect()).center() : scene;
        return std::tuple(door->from != map, door->from == map && isAtEdge(*map, at) != isAtEdge(*map, scene),
                          !reverseOf(door), length(at - scene));
    };
    m_door = *std::ranges::min_element(m_alike, {}, unlikeness);
    if (const Door* reverse = isWayBack ? reverseOf(m_door) : nullptr)
        m_door = reverse;
}

bool DoorModel::arrivesAtObject() const
{
    const bool byPlace = m_reader->has(DoorText::Column) || m_reader->has(DoorText::X);
    return !byPlace && (m_reader->has(DoorText::Arrival) || m_reader->has(DoorText::ArrivalId) ||
                        !m_reader->rule().cameFrom.empty());
}

bool DoorModel::arrivesAtDoor() const
{
    if (!arrivesAtObject())
        return !m_reader->has(DoorText::Column) && !m_reader->has(DoorText::X);
    const auto atDoors = std::ranges::count_if(m_alike, [&](const Door* door) {
        return std::ranges::any_of(m_game.doorsFrom(door->to), [&](const Door& there) {
            return door->arrivalObject && there.holder.object == door->arrivalObject;
        });
    });
    return m_reader->rule().cameFrom.empty() && 3 * atDoors >= std::ssize(m_alike);
}

bool DoorModel::arrivesOnTheWayBack() const
{
    const auto arrivesSo = [this](const Door* door) {
        const auto arrival = door->arrivalBox();
        return arrival && std::ranges::any_of(m_game.doorsFrom(door->to), [&](const Door& there) {
                   return there.to == door->from && there.box().value_or(Rect()).contains(arrival->center());
               });
    };
    return !arrivesAtObject() && !m_alike.empty() &&
           3 * std::ranges::count_if(m_alike, arrivesSo) >= std::ssize(m_alike);
}

Properties DoorModel::usualProperties() const
{
    Properties usual;
    for (const Property& property :
         m_door && m_door->holder.object ? *m_door->holder.object->properties : Properties()) {
        std::size_t having = 0;
        std::size_t agreeing = 0;
        for (const Door* door : m_alike) {
            const Properties& its = *door->holder.object->properties;
            const auto isKin = [&](const Property& other) { return areNumberedAlike(other.name, property.name); };
            const auto agrees = [&](const Property& other) { return isKin(other) && other.value == property.value; };
            having += std::ranges::any_of(its, isKin) ? 1U : 0U;
            agreeing += std::ranges::any_of(its, agrees) ? 1U : 0U;
        }
        bool isPart = false;
        for (std::size_t part = 0; part < DoorText::Count; ++part) {
            const std::string& name = m_reader->propertyOf(static_cast<DoorText::Part>(part), m_door->property);
            isPart = isPart || name == property.name || name.starts_with(property.name + '.');
        }
        const bool isUsual = 3 * having >= 2 * m_alike.size() && 20 * agreeing >= m_alike.size() && agreeing > 1;
        if (isPart || (isUsual && property.type != PropertyType::Object))
            usual.push_back(property);
    }
    return usual;
}

} // namespace sightline
