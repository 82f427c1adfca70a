#pragma once

#include "core/base/ids.h"
#include "core/model/file_ref.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sightline {

enum class PropertyType { String, Int, Float, Bool, Color, File, Object, Class, List };

struct Property;
/// In file order.
using Properties = std::vector<Property>;

/// By type: String and Color hold a string, Int an integer, Float a double, Bool a bool, File a `FileRef`, Object an
/// id, Class its members and List its items, which have no names. A stored value that does not fit its type is kept
/// as a string. JSON does not store the types of a class's members, so theirs are guessed from the values.
using PropertyValue = std::variant<std::string, std::int64_t, double, bool, FileRef, ObjectId, Properties>;

struct Property {
    std::string name{};
    PropertyType type = PropertyType::String;
    PropertyValue value{};
    std::string customType{}; ///< The project's enum or class.

    bool operator==(const Property& other) const;
};

[[nodiscard]] const Property* findProperty(const Properties& properties, std::string_view name);
/// Replaces the property of that name where it stands, or adds it at the end.
void setProperty(Properties& properties, Property property);
/// Lays `over` on `properties`; class values merge member by member.
void overlayProperties(Properties& properties, const Properties& over);

/// The value as a file spells it; empty for a class or a list.
[[nodiscard]] std::string valueText(const PropertyValue& value);
/// The value that `text` means for `type`, or the text itself if it does not fit. File names count from `folder`.
[[nodiscard]] PropertyValue parseValue(PropertyType type, std::string_view text, const std::filesystem::path& folder);

} // namespace sightline
