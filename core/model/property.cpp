#include "core/model/property.h"

#include "core/base/text.h"

#include <algorithm>
#include <limits>

namespace sightline {

// Written out because clang 14 crashes on the defaulted comparison of a type that holds a list of itself.
bool Property::operator==(const Property& other) const
{
    return name == other.name && type == other.type && value == other.value && customType == other.customType;
}

const Property* findProperty(const Properties& properties, std::string_view name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

void setProperty(Properties& properties, Property property)
{
    const auto found = std::ranges::find(properties, property.name, &Property::name);
    if (found == properties.end())
        properties.push_back(std::move(property));
    else
        *found = std::move(property);
}

void setProperty(SharedProperties& properties, Property property)
{
    if (const Property* present = findProperty(properties, property.name); !present || *present != property)
        setProperty(properties.edit(), std::move(property));
}

void overlayProperties(Properties& properties, const Properties& over)
{
    for (const Property& property : over)
        setProperty(properties, property);
}

std::string valueText(const PropertyValue& value)
{
    struct Spelling {
        std::string operator()(const std::string& text) const { return text; }
        std::string operator()(std::int64_t whole) const { return std::to_string(whole); }
        std::string operator()(double real) const { return formatNumber(real); }
        std::string operator()(bool flag) const { return flag ? "true" : "false"; }
        std::string operator()(const FileRef& file) const { return file.text(); }
        std::string operator()(ObjectId id) const { return std::to_string(number(id)); }
        std::string operator()(const Properties&) const { return {}; }
    };
    return std::visit(Spelling{}, value);
}

PropertyValue parseValue(PropertyType type, std::string_view text, const std::filesystem::path& folder)
{
    const std::string_view numeral = text.empty() ? "0" : text;
    switch (type) {
    case PropertyType::Int:
        if (const auto whole = parseInteger(numeral))
            return *whole;
        break;
    case PropertyType::Float:
        if (const auto real = parseNumber(numeral))
            return *real;
        break;
    case PropertyType::Bool:
        if (numeral == "1" || equalIgnoringCase(text, "true"))
            return true;
        if (numeral == "0" || equalIgnoringCase(text, "false"))
            return false;
        break;
    case PropertyType::Object:
        if (const auto id = parseInteger(numeral); id && *id >= 0 && *id <= std::numeric_limits<int>::max())
            return static_cast<ObjectId>(*id);
        break;
    case PropertyType::File:
        return folder.empty() ? FileRef::unplaced(std::string(text)) : FileRef(std::string(text), folder);
    case PropertyType::Class:
    case PropertyType::List:
        if (text.empty())
            return Properties{};
        break;
    case PropertyType::String:
    case PropertyType::Color:
        break;
    }
    return std::string(text);
}

} // namespace sightline
