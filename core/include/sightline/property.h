#pragma once

#include "sightline/ids.h"

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace sightline {

/// A reference to another file. It knows the folder that its text counts from, so it keeps pointing at the same file
/// wherever its owner is pasted or saved. References are equal when their texts are.
class FileRef {
public:
    FileRef() = default;
    /// `text` as it stands in a file in `folder`. `found` is where the file really is, or empty if it is missing or
    /// was not looked for.
    FileRef(std::string text, const std::filesystem::path& folder, const std::filesystem::path& found = {});
    /// A new reference to `file`, for a holder in `folder`.
    [[nodiscard]] static FileRef to(const std::filesystem::path& file, const std::filesystem::path& folder);
    /// `text` for a holder that has no file yet. It will count from wherever the holder is saved; an absolute path is
    /// made relative then.
    [[nodiscard]] static FileRef unplaced(std::string text);

    [[nodiscard]] bool isUnplaced() const;
    [[nodiscard]] bool isEmpty() const { return text().empty(); }
    [[nodiscard]] const std::string& text() const;
    /// Absolute: where the text counts from.
    [[nodiscard]] const std::filesystem::path& folder() const;
    /// Absolute: where the file was found, or else where the text points.
    [[nodiscard]] const std::filesystem::path& path() const;
    [[nodiscard]] bool isFound() const;
    /// Whether both lead to one file, through whichever symbolic links. An empty reference leads to none.
    [[nodiscard]] bool isSameFileAs(const FileRef& other) const;
    /// The text to store in a file in `folder`, which is absolute and normal.
    [[nodiscard]] std::string textFrom(const std::filesystem::path& folder) const;

    bool operator==(const FileRef& other) const { return text() == other.text(); }

private:
    struct Parts;

    [[nodiscard]] const Parts& parts() const;

    std::shared_ptr<const Parts> m_parts;
};

enum class PropertyType { String, Int, Float, Bool, Color, File, Object, Class, List };

struct MemberOrigin;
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
    /// Sightline's own note on where a class's member was read. It never makes two properties differ.
    std::shared_ptr<const MemberOrigin> origin{};

    bool operator==(const Property& other) const;

    /// For `auto& [name, type, value, customType] = property`, which leaves out the note.
    template <std::size_t index>
    [[nodiscard]] auto& get()
    {
        return std::get<index>(std::tie(name, type, value, customType));
    }
    template <std::size_t index>
    [[nodiscard]] const auto& get() const
    {
        return std::get<index>(std::tie(name, type, value, customType));
    }
};

/// Null if there is none.
[[nodiscard]] const Property* findProperty(const Properties& properties, std::string_view name);

/// The value of that property, or `fallback` if there is none of that kind. `Value` is one of `PropertyValue`'s types,
/// or any type of number that the stored one fits: `propertyOr(properties, "speed", 1.5F)` reads an Int too.
template <typename Value>
[[nodiscard]] Value propertyOr(const Properties& properties, std::string_view name, Value fallback)
{
    const Property* property = findProperty(properties, name);
    if (!property)
        return fallback;
    if constexpr (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>) {
        const auto* whole = std::get_if<std::int64_t>(&property->value);
        const auto* real = std::get_if<double>(&property->value);
        if constexpr (std::is_floating_point_v<Value>) {
            return whole ? static_cast<Value>(*whole) : real ? static_cast<Value>(*real) : fallback;
        } else {
            if (!whole && !(real && std::trunc(*real) == *real && std::abs(*real) < 0x1p63))
                return fallback;
            const std::int64_t number = whole ? *whole : static_cast<std::int64_t>(*real);
            return std::in_range<Value>(number) ? static_cast<Value>(number) : fallback;
        }
    } else {
        const Value* value = std::get_if<Value>(&property->value);
        return value ? *value : fallback;
    }
}
[[nodiscard]] inline std::string propertyOr(const Properties& properties, std::string_view name, const char* fallback)
{
    return propertyOr(properties, name, std::string(fallback));
}

} // namespace sightline

template <>
struct std::tuple_size<sightline::Property> : std::integral_constant<std::size_t, 4> {};
template <std::size_t index>
struct std::tuple_element<index, sightline::Property>
    : std::tuple_element<index,
                         std::tuple<std::string, sightline::PropertyType, sightline::PropertyValue, std::string>> {};
