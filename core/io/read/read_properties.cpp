#include "core/io/read/read.h"
#include "core/model/names.h"

namespace sightline::io {
namespace {

Property readProperty(Reader& reader, Node node);

/// JSON stores no type with the members of a class, nor did it at first with any property.
PropertyType guessType(Node value)
{
    switch (value.kind()) {
    case NodeKind::Literal:
        return PropertyType::Bool;
    case NodeKind::Number:
        return parseInteger(value.text()) ? PropertyType::Int : PropertyType::Float;
    case NodeKind::Record:
        return PropertyType::Class;
    case NodeKind::Array:
        return PropertyType::List;
    default:
        return PropertyType::String;
    }
}

/// A type that Tiled does not know leaves the guess, or in XML a string.
PropertyType statedType(Reader& reader, Node type, PropertyType guess)
{
    const auto parsed = parseName<PropertyType>(type.text());
    if (!parsed && !type.text().empty())
        reader.warnOfValue(type);
    return parsed.value_or(guess);
}

/// The model would write a null, a plain array or a very long number as something else.
bool isHeldAsItIs(Node value)
{
    if (value.kind() == NodeKind::Number)
        return parseInteger(value.text()) || value.text().find_first_of(".eE") != std::string_view::npos;
    if (value.kind() == NodeKind::Array)
        return value.begin() == value.end() || (*value.begin()).field("value");
    return value.kind() != NodeKind::Null && value.kind() != NodeKind::Cells;
}

Property readJsonValue(Reader& reader, std::string_view name, PropertyType type, Node value)
{
    reader.understand(value);
    Property property{.name = std::string(name), .type = type};
    if (value.isRecord() || value.kind() == NodeKind::Array) {
        property.type = guessType(value);
        Properties parts;
        for (const Node part : value) {
            const bool isItem = property.type == PropertyType::List && part.field("value");
            parts.push_back(isItem ? readProperty(reader, reader.understand(part))
                                   : readJsonValue(reader, part.key(), guessType(part), part));
        }
        property.value = std::move(parts);
    } else {
        property.value = parseValue(type, value.text(), reader.source().folder);
    }
    if (value && !isHeldAsItIs(value))
        reader.source().understood[value.id()] = false;
    return property;
}

Property readXmlValue(Reader& reader, Node node)
{
    Property property{.name = std::string(reader.field(node, "name").text()),
                      .type = statedType(reader, reader.field(node, "type"), PropertyType::String)};
    const Node attribute = reader.field(node, "value");
    if (property.type == PropertyType::Class && attribute.text().empty()) {
        property.value = readProperties(reader, node);
    } else if (property.type == PropertyType::List && attribute.text().empty()) {
        Properties items;
        for (const Node item : reader.items(node, lists::items))
            items.push_back(readProperty(reader, item));
        property.value = std::move(items);
    } else {
        property.value = parseValue(property.type, attribute ? std::string(attribute.text()) : node.elementText(),
                                    reader.source().folder);
    }
    return property;
}

void noteOriginOfMembers(const Reader& reader, Property& property)
{
    auto* members = std::get_if<Properties>(&property.value);
    if (!members || property.type != PropertyType::Class)
        return;
    for (Property& member : *members) {
        member.origin = reader.memberOrigin();
        noteOriginOfMembers(reader, member);
    }
}

Property readProperty(Reader& reader, Node node)
{
    const Node value = node.field("value");
    Property property = reader.isJson()
                            ? readJsonValue(reader, reader.field(node, "name").text(),
                                            statedType(reader, reader.field(node, "type"), guessType(value)), value)
                            : readXmlValue(reader, node);
    property.customType = reader.field(node, "propertytype").text();
    noteOriginOfMembers(reader, property);
    return property;
}

} // namespace

Properties readKeyedProperties(Reader& reader, Node values, Node types)
{
    reader.source().dialect.keyedProperties = true;
    reader.understandAll(types);
    std::unordered_map<std::string_view, Node> typeOf;
    for (const Node type : types)
        typeOf[type.key()] = type;
    Properties properties;
    for (const Node value : reader.understand(values))
        properties.push_back(
            readJsonValue(reader, value.key(), statedType(reader, typeOf[value.key()], guessType(value)), value));
    return properties;
}

Properties readProperties(Reader& reader, Node owner)
{
    const Node stored = owner.child("properties");
    if (!stored)
        return {};
    if (reader.isJson() && stored.isRecord())
        return readKeyedProperties(reader, stored, owner.field("propertytypes"));
    Properties properties;
    for (const Node node : reader.items(owner, lists::properties))
        properties.push_back(readProperty(reader, node));
    return properties;
}

} // namespace sightline::io
