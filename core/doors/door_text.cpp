#include "core/doors/door_text.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/model/gone.h"
#include "core/model/live_layer.h"
#include "core/model/resolve.h"
#include "core/model/selecting.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace sightline {

namespace fs = std::filesystem;

namespace {

/// In the order of `DoorText::Part`.
constexpr std::array<std::string DoorRule::*, DoorText::Count> propertiesOfParts{
    &DoorRule::map, &DoorRule::column,  &DoorRule::row,      &DoorRule::x,
    &DoorRule::y,   &DoorRule::arrival, &DoorRule::arrivalId};

bool isClassValue(const Property& property)
{
    return property.type == PropertyType::Class && std::holds_alternative<Properties>(property.value);
}

void addFlattened(Properties& flat, const Properties& properties, const std::string& prefix)
{
    for (const Property& property : properties) {
        if (isClassValue(property))
            addFlattened(flat, std::get<Properties>(property.value), prefix + property.name + '.');
        else
            flat.emplace_back(property).name = prefix + property.name;
    }
}

/// `inherited` has all that `own` has, and what lies beneath that.
void setNestedValue(Properties& own, const Properties& inherited, std::string_view name, const std::string& value,
                    const fs::path& folder)
{
    const auto holder = std::ranges::find_if(inherited, [&](const Property& property) {
        return property.name == name || (isClassValue(property) && name.starts_with(property.name + '.'));
    });
    Property property = holder == inherited.end() ? Property{std::string(name)} : *holder;
    if (property.name == name) {
        property.value = parseValue(property.type, value, folder);
        if (property.type == PropertyType::Int && std::holds_alternative<std::string>(property.value))
            property.type = PropertyType::String;
    } else {
        auto& members = std::get<Properties>(property.value);
        setNestedValue(members, Properties(members), name.substr(property.name.size() + 1), value, folder);
    }
    setProperty(own, std::move(property));
}

} // namespace

DoorHolder::DoorHolder(const Map& within, const Layer* itsLayer, const Object* itself)
    : map(&within), layer(itsLayer), object(itself), properties(itself     ? itself->properties
                                                                : itsLayer ? itsLayer->properties
                                                                           : within.properties)
{
    const auto tile = object && object->gid != 0 ? tileOf(within, *object) : std::nullopt;
    if ((object && object->templateLink) || (tile && tile->entry() && !tile->entry()->properties.empty()))
        properties = propertiesOf(within, *object);
    if (std::ranges::any_of(properties, isClassValue)) {
        Properties flat;
        addFlattened(flat, properties, {});
        properties = std::move(flat);
    }
}

const std::string& DoorHolder::className() const
{
    return object ? classOf(*map, *object) : layer ? layer->className : map->className;
}

std::string DoorHolder::valueOf(std::string_view name) const
{
    if (name == DoorRule::ownClass || name == DoorRule::ownName)
        return !object ? "" : name == DoorRule::ownName ? object->name : className();
    const Property* property = name.empty() ? nullptr : findProperty(properties, name);
    return property ? valueText(property->value) : "";
}

std::vector<DoorHolder> doorHoldersOf(const Map& map)
{
    std::vector<DoorHolder> holders;
    if (!map.properties.empty())
        holders.emplace_back(map, nullptr, nullptr);
    map.forEachLayer([&](const Layer& layer) {
        // A live layer names a map too, but that holds its rules.
        if (!layer.properties.empty() && !liveSettingsOf(layer))
            holders.emplace_back(map, &layer, nullptr);
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const Object& object : content->objects) {
                if (DoorHolder holder(map, &layer, &object);
                    !holder.properties.empty() || (!object.name.empty() && !holder.className().empty()))
                    holders.push_back(std::move(holder));
            }
        }
    });
    return holders;
}

bool DoorReader::has(DoorText::Part part) const
{
    return m_pattern.has(part) || !(m_rule.*propertiesOfParts[part]).empty();
}

void DoorReader::read(const DoorHolder& holder, const std::function<void(const std::string&, DoorText)>& visit) const
{
    if (m_rule.ofMaps == (holder.layer != nullptr))
        return;
    const auto found = [&](const std::string& property, DoorText text) {
        if (const auto& only = m_rule.only; only && holder.layer && !picksLayer(*only, *holder.layer) &&
                                            !(holder.object && picksObject(*only, *holder.map, *holder.object)))
            return;
        for (std::size_t part = 0; part < DoorText::Count; ++part) {
            if (text.parts[part].empty())
                text.parts[part] = trimmed(holder.valueOf(m_rule.*propertiesOfParts[part]));
        }
        visit(property, std::move(text));
    };
    if (m_rule.pattern.empty()) {
        if (!trimmed(holder.valueOf(m_rule.map)).empty())
            found(m_rule.map, {});
        return;
    }
    for (const Property& property : holder.properties) {
        const auto* value = std::get_if<std::string>(&property.value);
        if (auto text = value && fitsWildcards(m_rule.property, property.name) ? m_pattern.read(*value) : std::nullopt)
            found(property.name, std::move(*text));
    }
}

const std::string& DoorReader::propertyOf(DoorText::Part part, const std::string& property) const
{
    return m_pattern.has(part) ? property : m_rule.*propertiesOfParts[part];
}

std::map<std::string, std::string> DoorReader::valuesFor(const DoorHolder& holder, const std::string& property,
                                                         const DoorText& text) const
{
    std::map<std::string, std::string> values;
    for (std::size_t index = 0; index < DoorText::Count; ++index) {
        const auto part = static_cast<DoorText::Part>(index);
        if (!text[part].empty() && has(part))
            values[propertyOf(part, property)] =
                m_pattern.has(part) ? m_pattern.write(holder.valueOf(property), text) : text[part];
    }
    return values;
}

Status setDoorValue(Map& map, LayerId layer, ObjectId object, const std::string& name, const std::string& value,
                    const fs::path& folder)
{
    const auto setIn = [&](SharedProperties& own, const Properties& inherited) {
        own.update([&](Properties& properties) { setNestedValue(properties, inherited, name, value, folder); });
    };
    if (object != ObjectId::None) {
        const auto change = [&](Object& edited) {
            if (name == DoorRule::ownClass || name == DoorRule::ownName)
                (name == DoorRule::ownName ? edited.name : edited.className) = value;
            else
                setIn(edited.properties, propertiesOf(map, edited));
        };
        return map.editObjects({object}, change) > 0 ? Status() : objectIsGone();
    }
    Layer* holder = map.findLayer(layer);
    if (!holder && layer != LayerId::None)
        return layerIsGone();
    SharedProperties& own = holder ? holder->properties : map.properties;
    setIn(own, Properties(*own));
    return {};
}

std::string describe(const DoorRule& rule)
{
    std::vector<std::string> parts{!rule.pattern.empty() ? Words::tr("\"{}\" holds \"{}\"", rule.property, rule.pattern)
                                   : rule.map == DoorRule::ownClass ? Words::tr("an object's class names the map")
                                   : rule.map == DoorRule::ownName  ? Words::tr("an object's name names the map")
                                                                    : Words::tr("\"{}\" names the map", rule.map)};
    if (!rule.column.empty())
        parts.push_back(Words::tr("\"{}\" and \"{}\" give the cell", rule.column, rule.row));
    if (!rule.x.empty())
        parts.push_back(Words::tr("\"{}\" and \"{}\" give the pixel", rule.x, rule.y));
    if (const std::string& name = rule.arrival.empty() ? rule.arrivalId : rule.arrival; !name.empty())
        parts.push_back(Words::tr("\"{}\" gives the object that one arrives at", name));
    if (!rule.cameFrom.empty())
        parts.push_back(Words::tr("one arrives where \"{}\" names the map just left", rule.cameFrom));
    if (rule.ofMaps)
        parts.push_back(Words::tr("these are properties of maps"));
    if (rule.leadsBack)
        parts.push_back(Words::tr("one arrives at the door that leads back"));
    if (rule.press)
        parts.push_back(rule.instant.empty() ? Words::tr("they need a key press")
                                             : Words::tr("they need a key press unless \"{}\" is true", rule.instant));
    if (!rule.places.empty())
        parts.push_back(Words::tr("these places are no maps: {}", fmt::join(rule.places, ", ")));
    return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace sightline
