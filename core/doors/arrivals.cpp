#include "core/doors/arrivals.h"

#include "core/base/text.h"
#include "core/geometry/projection.h"
#include "core/model/resolve.h"

#include <algorithm>
#include <optional>

namespace sightline {
namespace {

/// Stands for the id where a property's name does.
const std::string idOfArrival = "@id";

/// Of several doors that lead back, the one that is called as the door is, or else the first.
const Object* doorLeadingBack(const Door& door, std::span<const Door> doorsThere)
{
    const Object* first = nullptr;
    for (const Door& other : doorsThere) {
        const Object* object = other.holder.object;
        if (other.to != door.from || !object || object == door.holder.object)
            continue;
        if (door.holder.object && !object->name.empty() && object->name == door.holder.object->name)
            return object;
        first = first ? first : object;
    }
    return first;
}

} // namespace

const Arrivals::ByValue& Arrivals::tableOf(const IndexedMap& map, const std::string& property)
{
    const auto [entry, isNew] = m_tables.try_emplace({&map, property});
    ByValue& table = entry->second;
    if (isNew) {
        map.outline.forEachObject([&](const Layer& layer, const Object& object) {
            const std::string value = property == idOfArrival ? std::to_string(number(object.publicId()))
                                      : property == DoorRule::ownName
                                          ? object.name
                                          : DoorHolder(map.outline, &layer, &object).valueOf(property);
            if (!value.empty())
                table[std::string(trimmed(value))].push_back(&object);
        });
    }
    return table;
}

std::span<const Object* const> Arrivals::withValue(const IndexedMap& map, const std::string& property,
                                                   const std::string& value)
{
    const ByValue& table = tableOf(map, property);
    const auto found = table.find(value);
    return found == table.end() ? std::span<const Object* const>() : found->second;
}

const Object* Arrivals::withId(const IndexedMap& map, std::string_view id)
{
    const auto found = withValue(map, idOfArrival, std::to_string(parseInteger(id).value_or(0)));
    return found.empty() ? nullptr : found.front();
}

const Object* Arrivals::naming(const IndexedMap& map, const std::string& property, const IndexedMap& left)
{
    const Object* first = nullptr;
    for (const auto& [value, objects] : tableOf(map, property)) {
        if (m_names.find(value, map) == &left && (!first || objects.front()->id < first->id))
            first = objects.front();
    }
    return first;
}

const Object* Arrivals::namedBy(const Door& door)
{
    const std::string& by = door.reader->rule().arrivalBy;
    const auto named =
        withValue(*door.to, by.empty() ? std::string(DoorRule::ownName) : by, door.text[DoorText::Arrival]);
    // A house and its door often have one name.
    const auto rank = [&](const Object* object) {
        return std::pair(object != door.holder.object, classOf(door.to->outline, *object) == door.holder.className());
    };
    return named.empty() ? nullptr : *std::ranges::max_element(named, {}, rank);
}

void Arrivals::settle(Door& door, std::span<const Door> doorsThere)
{
    const DoorText& text = door.text;
    const DoorRule& rule = door.reader->rule();
    const Map& there = door.to->outline;
    const auto pairOf = [&](DoorText::Part first, DoorText::Part second) -> std::optional<Point> {
        const auto x = parseNumber(text[first]);
        const auto y = parseNumber(text[second]);
        // Games write -1,-1 for "wherever that map starts".
        return x && y && !(*x == -1 && *y == -1 && !there.grid.infinite) ? std::optional(Point{*x, *y}) : std::nullopt;
    };
    if (const auto cell = pairOf(DoorText::Column, DoorText::Row)) {
        const Projection projection(there.grid);
        const CellPos whole{floorToInt(cell->x), floorToInt(cell->y)};
        door.arrival =
            projection.isStaggered()
                ? projection.cellBox(whole).topLeft()
                : Point{cell->x * (there.grid.orientation == Orientation::Isometric ? there.grid.tileSize.height
                                                                                    : there.grid.tileSize.width),
                        cell->y * there.grid.tileSize.height};
        return;
    }
    if ((door.arrival = pairOf(DoorText::X, DoorText::Y)))
        return;

    if (!text[DoorText::Arrival].empty()) {
        door.arrivalObject = namedBy(door);
        bool isLayer = false;
        there.forEachLayer([&](const Layer& layer) {
            isLayer = isLayer || (layer.as<TileLayer>() && layer.name == text[DoorText::Arrival]);
        });
        door.fault = door.arrivalObject || isLayer ? Door::Fault::None : Door::Fault::NoArrival;
    } else if (parseInteger(text[DoorText::ArrivalId]).value_or(0) > 0) {
        door.arrivalObject = withId(*door.to, text[DoorText::ArrivalId]);
        door.fault = door.arrivalObject ? Door::Fault::None : Door::Fault::NoArrival;
    } else if (!rule.cameFrom.empty()) {
        door.arrivalObject = naming(*door.to, rule.cameFrom, *door.from);
    } else if (rule.leadsBack) {
        door.arrivalObject = doorLeadingBack(door, doorsThere);
    }
    if (door.arrivalObject)
        door.arrival = door.arrivalObject->position;
}

} // namespace sightline
