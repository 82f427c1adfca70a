#include "core/io/ldtk/read_fields.h"

#include <fmt/format.h>

namespace sightline::ldtk {
namespace {

/// With its name and type, which is spelled like `Array<LocalEnum.Item>`.
Field fieldWithoutValue(std::string name, std::string type)
{
    static const std::map<std::string, FieldKind> kinds{
        {"Int", FieldKind::Int},         {"Float", FieldKind::Float},
        {"Bool", FieldKind::Bool},       {"String", FieldKind::Text},
        {"Multilines", FieldKind::Text}, {"Color", FieldKind::Color},
        {"FilePath", FieldKind::File},   {"Point", FieldKind::Point},
        {"Tile", FieldKind::Tile},       {"EntityRef", FieldKind::Reference}};
    constexpr std::string_view arrayStart = "Array<";
    Field field{.name = std::move(name), .isArray = type.starts_with(arrayStart) && type.ends_with('>')};
    if (field.isArray)
        type = type.substr(arrayStart.size(), type.size() - arrayStart.size() - 1);
    if (type.starts_with("LocalEnum.") || type.starts_with("ExternEnum.")) {
        field.kind = FieldKind::Enum;
        field.enumName = type.substr(type.find('.') + 1);
    } else if (const auto known = kinds.find(type); known != kinds.end()) {
        field.kind = known->second;
    }
    return field;
}

FieldValue readFieldValue(const JsonValue& json, FieldKind kind)
{
    if (!json)
        return {};
    switch (kind) {
    case FieldKind::Int:
        return json.wideInteger();
    case FieldKind::Float:
        return json.number();
    case FieldKind::Bool:
        return json.truth();
    case FieldKind::Color:
        // A default is stored as a number.
        return json.kind() == io::NodeKind::Number ? fmt::format("#{:06x}", json.wideInteger() & 0xffffff)
                                                   : toString(json.color().value_or(Color()));
    case FieldKind::Text:
    case FieldKind::File:
    case FieldKind::Enum:
        return json.text();
    case FieldKind::Point:
        return CellPos{json["cx"].pixel(), json["cy"].pixel()};
    case FieldKind::Tile:
        return readSheetPart(json);
    case FieldKind::Reference:
        return EntityRef{json["entityIid"].text()};
    case FieldKind::Unknown:
        break;
    }
    return {};
}

} // namespace

FieldDef readFieldDef(const JsonValue& json)
{
    FieldDef def{fieldWithoutValue(json["identifier"].name(), json["__type"].text()), json["uid"].uid(),
                 json["canBeNull"].truth(),
                 json["min"] || json["max"] || json["regex"] || json["arrayMinLength"] || json["arrayMaxLength"]};
    const bool isRecord =
        def.kind == FieldKind::Point || def.kind == FieldKind::Tile || def.kind == FieldKind::Reference;
    if (!def.isArray)
        def.values = {isRecord ? FieldValue() : readFieldValue(json["defaultOverride"]["params"].item(0), def.kind)};
    return def;
}

Field readField(const JsonValue& json)
{
    Field field = fieldWithoutValue(json["__identifier"].name(), json["__type"].text());
    const auto read = [&](const JsonValue& value) { return readFieldValue(value, field.kind); };
    field.values = field.isArray ? json["__value"].list(read) : std::vector{read(json["__value"])};
    return field;
}

SheetPart readSheetPart(const JsonValue& json)
{
    // Before version 1.0 the four numbers were a list.
    const JsonValue listed = json["srcRect"];
    const auto side = [&](std::size_t index, std::string_view key, int least) {
        return (listed ? listed.item(index) : json[key]).integer(least, farthestPixel);
    };
    return {json["tilesetUid"].uid(), {side(0, "x", 0), side(1, "y", 0), side(2, "w", 1), side(3, "h", 1)}};
}

} // namespace sightline::ldtk
