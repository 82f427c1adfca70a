#include "core/properties/property_edits.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/gone.h"
#include "core/model/names.h"
#include "core/model/references.h"
#include "core/model/typed_properties.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void saveIdOf(Map& map, ObjectId target)
{
    if (const Object* object = map.findObject(target); object && object->storedId)
        map.editObjects({target}, [](Object& linked) { linked.storedId.reset(); });
}

/// Gives the object that the change linked to, if any.
Result<ObjectId> editShared(SharedProperties& own, const PropertyHolder& holder, const Project& project,
                            const PropertyChange& change)
{
    Result<ObjectId> linked;
    own.update([&](Properties& properties) {
        PropertyEditor editor(properties, holder, project);
        linked = change(editor).map([&] { return editor.linked(); });
    });
    return linked;
}

Status editOneHolder(Map& map, SharedProperties& own, const PropertyHolder& holder, const Project& project,
                     const PropertyChange& change)
{
    return editShared(own, holder, project, change).map([&](ObjectId linked) { saveIdOf(map, linked); });
}

} // namespace

Result<PropertyValue> readTypedValue(PropertyType type, std::string_view text, const std::filesystem::path& folder)
{
    if (type == PropertyType::String || type == PropertyType::File)
        return parseValue(type, text, folder);
    text = trimmed(text);
    if (type == PropertyType::Color) {
        const auto color = parseColor(text);
        if (!color && !text.empty())
            return failure(Words::tr("\"{}\" is not a colour; write it as #rrggbb or #aarrggbb.", text));
        // Tiled always stores a property's alpha, and games count on its place.
        return color ? fmt::format("#{:02x}{:02x}{:02x}{:02x}", color->alpha, color->red, color->green, color->blue)
                     : std::string();
    }
    if (text.empty() && (type == PropertyType::Int || type == PropertyType::Float))
        return failure(Words::tr("A number is needed here."));
    PropertyValue value = parseValue(type, text, folder);
    const auto* whole = std::get_if<std::int64_t>(&value);
    if (whole && *whole != static_cast<std::int32_t>(*whole))
        return failure(Words::tr("{} is too large: an int goes from -2147483648 to 2147483647.", text));
    if (!std::holds_alternative<std::string>(value))
        return value;
    if (type == PropertyType::Float)
        return failure(text.find(',') == std::string_view::npos
                           ? Words::tr("\"{}\" is not a number.", text)
                           : Words::tr("\"{}\" is not a number; write a fraction with a point.", text));
    return failure(type == PropertyType::Int      ? Words::tr("\"{}\" is not a whole number.", text)
                   : type == PropertyType::Bool   ? Words::tr("\"{}\" is not true or false.", text)
                   : type == PropertyType::Object ? Words::tr("\"{}\" is not the id of an object.", text)
                                                  : Words::tr("\"{}\" is not a class value or a list.", text));
}

PropertyEditor::PropertyEditor(Properties& own, PropertyHolder holder, const Project& project)
    : m_own(own), m_holder(holder), m_project(project)
{
    m_holder.own = &own;
}

void PropertyEditor::set(const PropertyPath& path, PropertyValue value)
{
    if (const auto* target = std::get_if<ObjectId>(&value))
        m_linked = *target;
    if (Property* property = ownedAt(path))
        *property = {property->name, path.back().type, std::move(value), path.back().customType};
}

void PropertyEditor::setFlag(const PropertyPath& path, const CustomEnum& type, std::size_t index, bool on)
{
    const Property* now = propertyAt(m_holder, path, m_project);
    auto chosen = (now ? chosenValues(type, now->value) : std::nullopt).value_or(std::vector<std::size_t>());
    if ((std::erase(chosen, index) > 0) == on)
        return;
    if (on)
        chosen.push_back(index);
    std::ranges::sort(chosen);
    set(path, enumValue(type, chosen));
}

void PropertyEditor::remove(const PropertyPath& path)
{
    const PropertyStep& last = path.back();
    if (!last.item && !findProperty(m_own, path.front().name))
        return;
    const auto outer = std::span(path).first(path.size() - 1);
    Properties* siblings = ownedInside(outer);
    if (siblings && !last.item)
        std::erase_if(*siblings, [&](const Property& property) { return property.name == last.name; });
    else if (siblings && *last.item < siblings->size())
        siblings->erase(siblings->begin() + static_cast<std::ptrdiff_t>(*last.item));

    // An override of a class value that overrides no member any more is no override.
    if (siblings && siblings->empty() && !outer.empty() && outer.back().type == PropertyType::Class &&
        !outer.back().item && inheritedAt(m_holder, outer, m_project))
        return remove({outer.begin(), outer.end()});
    if (path.size() > 1 && path.front().type == PropertyType::Class) {
        const Property* inherited = inheritedAt(m_holder, std::span(path).first(1), m_project);
        std::erase_if(m_own, [&](const Property& property) { return inherited && property == *inherited; });
    }
}

void PropertyEditor::add(Property property)
{
    if (findProperty(m_own, property.name))
        return;
    // Tiled keeps properties sorted, and would otherwise move this one on its next save.
    const auto place = std::ranges::is_sorted(m_own, {}, &Property::name)
                           ? std::ranges::upper_bound(m_own, property.name, {}, &Property::name)
                           : m_own.end();
    m_own.insert(place, std::move(property));
}

void PropertyEditor::put(Property property)
{
    if (findProperty(m_own, property.name))
        setProperty(m_own, std::move(property));
    else
        add(std::move(property));
}

Status PropertyEditor::rename(const std::string& from, const std::string& to)
{
    const auto found = std::ranges::find(m_own, from, &Property::name);
    if (found == m_own.end() || from == to)
        return {};
    if (to.empty())
        return failure(Words::tr("A property needs a name."));
    if (findProperty(m_own, to))
        return failure(Words::tr("There is a property called \"{}\" already.", to));
    found->name = to;
    return {};
}

Status PropertyEditor::convert(const PropertyPath& path, const Property& model, const std::filesystem::path& folder)
{
    Property* property = findProperty(m_own, path.front().name) ? ownedAt(path) : nullptr;
    if (!property)
        return {};
    auto converted = convertedTo(*property, model, folder);
    if (!converted || !fitsItsType(*converted, m_project))
        return failure(Words::tr("\"{}\" cannot be read as {}.", valueText(property->value),
                                 model.customType.empty() ? nameOf(model.type) : model.customType));
    *property = std::move(*converted);
    return {};
}

void PropertyEditor::appendItem(const PropertyPath& list, Property item)
{
    if (Properties* items = ownedInside(list))
        items->push_back(std::move(item));
}

void PropertyEditor::raiseItem(const PropertyPath& item)
{
    const std::size_t index = item.back().item.value_or(0);
    Properties* items = ownedInside(std::span(item).first(item.size() - 1));
    if (items && index > 0 && index < items->size())
        std::swap((*items)[index - 1], (*items)[index]);
}

Property* PropertyEditor::ownedAt(std::span<const PropertyStep> path)
{
    const PropertyStep& step = path.back();
    Properties* siblings = ownedInside(path.first(path.size() - 1));
    if (!siblings)
        return nullptr;
    if (step.item)
        return *step.item < siblings->size() ? &(*siblings)[*step.item] : nullptr;
    if (!findProperty(*siblings, step.name)) {
        // All that a class value inherits comes along, since an override replaces it whole.
        const Property* inherited = inheritedAt(m_holder, path, m_project);
        Property property = inherited ? *inherited : blankProperty(step.name, step.type);
        property.customType = step.customType;
        PropertyEditor(*siblings, {}, m_project).add(std::move(property));
    }
    return &*std::ranges::find(*siblings, step.name, &Property::name);
}

Properties* PropertyEditor::ownedInside(std::span<const PropertyStep> path)
{
    if (path.empty())
        return &m_own;
    Property* property = ownedAt(path);
    return property && property->type == path.back().type ? std::get_if<Properties>(&property->value) : nullptr;
}

Status editObjectProperties(Map& map, const ObjectIds& ids, const Project& project, const PropertyChange& change)
{
    Result<ObjectId> linked = ObjectId::None;
    map.editObjects(ids, [&](Object& object) {
        if (linked)
            linked = editShared(object.properties, holderOf(map, object, project), project, change);
    });
    return linked.map([&](ObjectId target) { saveIdOf(map, target); });
}

Status editLayerProperties(Map& map, LayerId id, const Project& project, const PropertyChange& change)
{
    Layer* layer = map.findLayer(id);
    if (!layer)
        return layerIsGone();
    const PropertyHolder holder = holderOf(layer->properties, layer->className, ClassUse::Layer, project);
    return editOneHolder(map, layer->properties, holder, project, change);
}

Status editMapProperties(Map& map, const Project& project, const PropertyChange& change)
{
    const PropertyHolder holder = holderOf(map.properties, map.className, ClassUse::Map, project);
    return editOneHolder(map, map.properties, holder, project, change);
}

Result<ObjectId> objectCalled(const Map& map, std::string_view text)
{
    text = trimmed(text);
    if (text.empty() || text == "0")
        return ObjectId::None;
    const auto id = parseInteger(text.substr(text.rfind('#') + 1));
    ObjectId numbered = ObjectId::None;
    ObjectIds named;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (id == number(object.id))
            numbered = object.id;
        if (object.name == text)
            named.push_back(object.id);
    });
    if (numbered != ObjectId::None)
        return numbered;
    if (named.size() == 1)
        return named.front();
    if (named.empty())
        return failure(Words::tr("No object has the name or id \"{}\".", text));
    return failure(
        Words::tr("{} objects are called \"{}\"; type an id, or click the one you mean.", named.size(), text));
}

std::size_t changeAllProperties(Map& map, const Project& project, const std::function<bool(Property&)>& change)
{
    std::size_t count = 0;
    const std::function<bool(Property&)> counted = [&](Property& property) {
        const bool changed = change(property);
        count += changed ? 1 : 0;
        return changed;
    };
    changeReferences(map, project, {.property = replacing(counted)});
    return count;
}

} // namespace sightline
