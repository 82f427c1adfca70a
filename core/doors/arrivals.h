#pragma once

#include "core/doors/game.h"

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace sightline {

/// Looks objects up in the maps that doors lead to, at a cost that does not grow with their number.
class Arrivals {
public:
    explicit Arrivals(const MapNames& names) : m_names(names) {}

    /// The objects of `map` whose `property` has that value, in file order. The property may be `DoorRule::ownName`.
    [[nodiscard]] std::span<const Object* const> withValue(const IndexedMap& map, const std::string& property,
                                                           const std::string& value);
    [[nodiscard]] const Object* withId(const IndexedMap& map, std::string_view id);
    /// The first object of `map` whose `property` names the map `left`.
    [[nodiscard]] const Object* naming(const IndexedMap& map, const std::string& property, const IndexedMap& left);

    /// Fills in the arrival of a door whose map is known. `doorsThere` are that map's.
    void settle(Door& door, std::span<const Door> doorsThere);

private:
    using ByValue = std::unordered_map<std::string, std::vector<const Object*>>;
    const ByValue& tableOf(const IndexedMap& map, const std::string& property);
    const Object* namedBy(const Door& door);

    const MapNames& m_names;
    std::map<std::pair<const IndexedMap*, std::string>, ByValue> m_tables;
};

} // namespace sightline
