#include "core/base/words.h"
#include "core/io/write/drafter.h"
#include "core/model/names.h"

namespace sightline::io {
namespace {

enum class DraftRole { Named, Item };

Draft draftProperty(Drafter& drafter, const Property& property, DraftRole role);

std::vector<Draft> draftEach(Drafter& drafter, const Properties& properties, DraftRole role)
{
    std::vector<Draft> drafts;
    for (const Property& property : properties)
        drafts.push_back(draftProperty(drafter, property, role));
    return drafts;
}

std::string storedText(const Drafter& drafter, const PropertyValue& value)
{
    const auto* file = std::get_if<FileRef>(&value);
    return file ? file->textFrom(drafter.folder()) : valueText(value);
}

Draft draftJsonValue(Drafter& drafter, std::string_view key, const Property& property)
{
    const auto* parts = std::get_if<Properties>(&property.value);
    if (!parts) {
        const bool quoted =
            std::holds_alternative<std::string>(property.value) || std::holds_alternative<FileRef>(property.value);
        return {.kind = quoted ? Draft::Kind::String : Draft::Kind::Bare,
                .key = std::string(key),
                .value = storedText(drafter, property.value)};
    }
    if (property.type == PropertyType::List)
        return {
            .kind = Draft::Kind::List, .key = std::string(key), .members = draftEach(drafter, *parts, DraftRole::Item)};
    Draft members = record(key);
    for (const Property& member : *parts)
        members.add(draftJsonValue(drafter, member.name, member));
    return members;
}

Draft draftProperty(Drafter& drafter, const Property& property, DraftRole role)
{
    Draft draft = record(role == DraftRole::Item ? "item" : "property");
    draft.value = property.name;
    if (role == DraftRole::Named)
        draft.add(Draft::Kind::String, "name", property.name);
    if (drafter.isJson() || property.type != PropertyType::String)
        draft.add(Draft::Kind::String, "type", std::string(nameOf(property.type)));
    if (!property.customType.empty())
        draft.add(Draft::Kind::String, "propertytype", property.customType);

    const auto* parts = std::get_if<Properties>(&property.value);
    if (drafter.isJson())
        draft.add(draftJsonValue(drafter, "value", property));
    else if (!parts)
        draft.add(property.type == PropertyType::String ? Draft::Kind::Paragraph : Draft::Kind::String, "value",
                  storedText(drafter, property.value));
    else if (property.type == PropertyType::List)
        drafter.addUnlessEmpty(draft, lists::items, draftEach(drafter, *parts, DraftRole::Item));
    else
        addProperties(drafter, draft, *parts);
    return draft;
}

} // namespace

void draftKeyedProperties(Drafter& drafter, const Properties& properties, bool allTypes, Draft& values, Draft& types)
{
    for (const Property& property : properties) {
        values.add(draftJsonValue(drafter, property.name, property));
        if (allTypes || property.type != PropertyType::String)
            types.add(Draft::Kind::String, property.name, std::string(nameOf(property.type)));
        if (!property.customType.empty())
            drafter.lose(
                Words::tr("this file's old dialect does not hold the custom type \"{}\"", property.customType));
    }
}

void addProperties(Drafter& drafter, Draft& draft, const Properties& properties, Node owner)
{
    if (properties.empty())
        return;
    const Node loaded = owner.field("properties");
    if (!drafter.isJson() || !(loaded ? loaded.isRecord() : drafter.dialect().keyedProperties)) {
        drafter.addList(draft, lists::properties, draftEach(drafter, properties, DraftRole::Named));
        return;
    }
    Draft values = record("properties");
    Draft types = record("propertytypes");
    draftKeyedProperties(drafter, properties, static_cast<bool>(owner.field("propertytypes")), values, types);
    draft.add(std::move(values));
    if (!types.members.empty())
        draft.add(std::move(types));
}

} // namespace sightline::io
