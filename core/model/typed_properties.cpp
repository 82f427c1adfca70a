#include "core/model/typed_properties.h"

#include "core/base/text.h"
#include "core/model/references.h"
#include "core/model/resolve.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

bool holdsValueOfType(const Property& property)
{
    const PropertyValue& value = property.value;
    switch (property.type) {
    case PropertyType::String:
        return std::holds_alternative<std::string>(value);
    case PropertyType::Int:
        return std::holds_alternative<std::int64_t>(value);
    case PropertyType::Float:
        return std::holds_alternative<double>(value);
    case PropertyType::Bool:
        return std::holds_alternative<bool>(value);
    case PropertyType::Color: {
        const auto* text = std::get_if<std::string>(&value);
        return text && (text->empty() || parseColor(*text));
    }
    case PropertyType::File:
        return std::holds_alternative<FileRef>(value);
    case PropertyType::Object:
        return std::holds_alternative<ObjectId>(value);
    case PropertyType::Class:
    case PropertyType::List:
        break;
    }
    return std::holds_alternative<Properties>(value);
}

/// `open` holds the classes being filled in, so that one which contains itself ends.
void fillInMembers(Properties& properties, const Project& project, std::vector<const Properties*>& open)
{
    for (Property& property : properties) {
        auto* inner = std::get_if<Properties>(&property.value);
        const Properties* declared = declaredMembers(property, project);
        if (!inner || (declared && std::ranges::find(open, declared) != open.end()))
            continue;
        if (declared) {
            Properties members = *declared;
            overlayProperties(members, *inner);
            *inner = std::move(members);
        }
        open.push_back(declared);
        fillInMembers(*inner, project, open);
        open.pop_back();
    }
}

} // namespace

Property blankProperty(std::string name, PropertyType type, std::string customType, const Project& project)
{
    Property property{std::move(name), type, parseValue(type, "", {}), std::move(customType)};
    if (const CustomEnum* values = type == PropertyType::Class ? nullptr : project.findEnum(property.customType)) {
        property.type = values->storedAsInt ? PropertyType::Int : PropertyType::String;
        property.value = enumValue(*values, std::vector<std::size_t>(values->flags ? 0 : 1, 0));
    }
    return property;
}

bool fitsItsType(const Property& property, const Project& project)
{
    const bool mayBeEnum = !property.customType.empty() && property.type != PropertyType::Class;
    const CustomEnum* values = mayBeEnum ? project.findEnum(property.customType) : nullptr;
    return holdsValueOfType(property) && (!values || values->values.empty() || chosenValues(*values, property.value));
}

std::optional<Property> convertedTo(const Property& property, const Property& model, const fs::path& folder)
{
    Property result{property.name, model.type, property.value, model.customType, property.origin};
    if (property.type != model.type) {
        if (std::holds_alternative<Properties>(property.value) || std::holds_alternative<Properties>(model.value))
            return std::nullopt;
        result.value =
            parseValue(model.type, valueText(property.value), property.origin ? property.origin->folder : folder);
    }
    return holdsValueOfType(result) ? std::optional(std::move(result)) : std::nullopt;
}

std::optional<std::vector<std::size_t>> chosenValues(const CustomEnum& type, const PropertyValue& value)
{
    std::vector<std::size_t> chosen;
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        if (!type.flags)
            return *whole >= 0 && *whole < std::ssize(type.values)
                       ? std::optional(std::vector{static_cast<std::size_t>(*whole)})
                       : std::nullopt;
        const std::size_t bits = std::min(type.values.size(), CustomEnum::mostFlags);
        for (std::size_t index = 0; index < bits; ++index) {
            if ((*whole >> index & 1) != 0)
                chosen.push_back(index);
        }
        return *whole >> bits == 0 ? std::optional(chosen) : std::nullopt;
    }
    const auto* text = std::get_if<std::string>(&value);
    if (!text)
        return std::nullopt;
    for (std::size_t start = 0; start < text->size() || (start == 0 && !type.flags);) {
        const std::size_t end = std::min(type.flags ? text->find(',', start) : std::string::npos, text->size());
        const auto found = std::ranges::find(type.values, std::string_view(*text).substr(start, end - start));
        if (found == type.values.end())
            return std::nullopt;
        chosen.push_back(static_cast<std::size_t>(found - type.values.begin()));
        start = end + 1;
    }
    return chosen;
}

PropertyValue enumValue(const CustomEnum& type, const std::vector<std::size_t>& chosen)
{
    std::int64_t whole = 0;
    std::string names;
    for (const std::size_t index : chosen) {
        if (index >= type.values.size() || (type.flags && index >= CustomEnum::mostFlags))
            continue;
        whole |= type.flags ? std::int64_t{1} << index : static_cast<std::int64_t>(index);
        names += (names.empty() ? "" : ",") + type.values[index];
    }
    return type.storedAsInt ? PropertyValue(whole) : PropertyValue(names);
}

const Properties* declaredMembers(const Property& property, const Project& project)
{
    if (property.type != PropertyType::Class)
        return nullptr;
    const CustomClass* type = project.findClass(property.customType, ClassUse::Property);
    return type ? &type->members : nullptr;
}

Properties withDeclaredTypes(Properties properties, const Project& project, const fs::path& folder)
{
    changeReferences(properties, project, {.keepsDeclaredTypes = true, .folder = folder});
    return properties;
}

Properties resolvedProperties(const Map& map, const Object& object, const Project& project)
{
    Properties properties = propertiesOf(map, object);
    if (project.classes.empty())
        return properties;
    if (const CustomClass* type = project.findObjectClass(classOf(map, object))) {
        Properties members = type->members;
        overlayProperties(members, properties);
        properties = std::move(members);
    }
    properties = withDeclaredTypes(std::move(properties), project, {});
    std::vector<const Properties*> open;
    fillInMembers(properties, project, open);
    return properties;
}

void forEachNested(const Properties& properties, const Project& project, const fs::path& folder,
                   const std::function<void(const Property&, const Property&)>& visit)
{
    const Property* outermost = nullptr;
    const Property* next = properties.data();
    const auto show = [&](const Property& property) {
        if (&property == next)
            outermost = next++;
        visit(*outermost, property);
        return std::optional<Property>();
    };
    visitReferences(properties, project, {.property = std::cref(show), .folder = folder});
}

void forEachLink(const Properties& properties, const Project& project,
                 const std::function<void(const std::string&, ObjectId)>& visit)
{
    if (properties.empty())
        return;
    forEachNested(properties, project, {}, [&](const Property& outermost, const Property& property) {
        if (const auto* target = std::get_if<ObjectId>(&property.value); target && *target != ObjectId::None)
            visit(outermost.name, *target);
    });
}

void changeLinks(SharedProperties& properties, const Project& project, const std::function<ObjectId(ObjectId)>& change)
{
    changeReferences(properties, project, {.link = change});
}

} // namespace sightline
