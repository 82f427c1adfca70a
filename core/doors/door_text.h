#pragma once

#include "core/base/result.h"
#include "core/model/door_pattern.h"
#include "core/model/map.h"
#include "core/model/settings.h"

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// How a rule reads a door out of an object, and writes one into it.
namespace sightline {

/// Whatever may be a door: an object, or else a layer, or else the map. It points into a map.
struct DoorHolder {
    const Map* map = nullptr;
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    /// With those that it inherits. A member of a class value is there by itself, as `exit.map`.
    SharedProperties properties{};

    DoorHolder(const Map& within, const Layer* itsLayer, const Object* itself);

    /// Empty if it has no such property. It also knows `DoorRule::ownClass` and `ownName`.
    [[nodiscard]] std::string valueOf(std::string_view name) const;
    [[nodiscard]] const std::string& className() const;
};

/// Those that have any properties, a class or a name, in file order.
[[nodiscard]] std::vector<DoorHolder> doorHoldersOf(const Map& map);

/// A rule, made ready to read many doors.
class DoorReader {
public:
    explicit DoorReader(DoorRule rule) : m_rule(std::move(rule)), m_pattern(m_rule.pattern) {}

    [[nodiscard]] const DoorRule& rule() const { return m_rule; }
    /// Whether doors of this rule have that part.
    [[nodiscard]] bool has(DoorText::Part part) const;
    /// Visits each door that the holder has, with the name of the property that names the map.
    void read(const DoorHolder& holder, const std::function<void(const std::string& property, DoorText)>& visit) const;
    /// The property that holds a part of the door that was read from `property`.
    [[nodiscard]] const std::string& propertyOf(DoorText::Part part, const std::string& property) const;
    /// The values that give the holder those parts which `text` has, by the names of their properties.
    [[nodiscard]] std::map<std::string, std::string> valuesFor(const DoorHolder& holder, const std::string& property,
                                                               const DoorText& text) const;

private:
    DoorRule m_rule;
    DoorPattern m_pattern;
};

/// Sets what `DoorHolder::valueOf` gives for an object, or else a layer, or else the map. A property keeps its type,
/// and a new one is a string. File names count from `folder`.
[[nodiscard]] Status setDoorValue(Map& map, LayerId layer, ObjectId object, const std::string& name,
                                  const std::string& value, const std::filesystem::path& folder);

/// A rule in words, such as `"level" names the map, and "to" the object that one arrives at`.
[[nodiscard]] std::string describe(const DoorRule& rule);

} // namespace sightline
