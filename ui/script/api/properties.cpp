#include "core/base/limits.h"
#include "core/model/typed_properties.h"
#include "ui/common/convert.h"
#include "ui/script/api/api.h"
#include "ui/script/api/images.h"
#include "ui/script/drafts/map_parts.h"
#include "ui/script/engine/members.h"
#include "ui/script/session.h"

#include <QJSValueIterator>
#include <fmt/format.h>

namespace sightline::script {
namespace {

QJSValue typedValue(const QJSValue& value, int typeId, const std::string& typeName)
{
    return Runtime::ofThisThread().help("propertyValue", {value, typeId, toJs(typeName)});
}

/// As scripts count: the index, or for flags a bit for each.
int numberInEnum(const CustomEnum& type, const std::vector<std::size_t>& chosen)
{
    int number = 0;
    for (const std::size_t index : chosen)
        number |= type.flags ? 1 << std::min(index, CustomEnum::mostFlags - 1) : static_cast<int>(index);
    return number;
}

/// Converts the properties of one holder.
class PropertyAccess {
public:
    PropertyAccess(Session& session, Holder& holder)
        : m_holder(holder), m_asset(holder.asset()), m_project(session.drafts().project(m_asset.get())),
          m_file(m_asset ? m_asset->file() : std::filesystem::path())
    {}

    [[nodiscard]] Properties own() const
    {
        return withDeclaredTypes(m_holder.labels().properties, m_project, m_file.parent_path());
    }

    [[nodiscard]] Properties resolved() const
    {
        if (const auto* object = dynamic_cast<ObjectNode*>(&m_holder))
            return resolvedProperties(object->home->current(), object->object(), m_project);
        const CustomClass* type = m_project.findClass(m_holder.labels().className, m_holder.use());
        Properties all = type ? type->members : Properties();
        overlayProperties(all, own());
        return all;
    }

    [[nodiscard]] QJSValue valueNamed(const Properties& properties, const std::string& name) const
    {
        const Property* found = findProperty(properties, name);
        return found ? valueOf(*found) : QJSValue();
    }

    /// By name, as in Tiled.
    [[nodiscard]] QJSValue objectWith(const Properties& properties) const
    {
        std::map<QString, const Property*> sorted;
        for (const Property& property : properties)
            sorted[ui::toQt(property.name)] = &property;
        QJSValue object = objectOf({});
        for (const auto& [name, property] : sorted)
            object.setProperty(name, valueOf(*property));
        return object;
    }

    void change(const std::function<void(Properties&)>& apply) const
    {
        Holder::Labels labels = m_holder.labels();
        const Properties before = labels.properties;
        apply(labels.properties);
        if (labels.properties != before)
            m_holder.setLabels(std::move(labels));
    }

    /// `path` leads through class values to a member.
    void set(Properties& properties, std::span<const std::string> path, const QJSValue& value) const
    {
        const Property* old = findProperty(properties, path.front());
        if (path.size() == 1)
            return setProperty(properties, propertyFrom(path.front(), value, old, 0));
        const Properties inherited = old ? Properties() : resolved();
        const Property* model = old ? old : findProperty(inherited, path.front());
        Property outer{path.front(), PropertyType::Class, old ? old->value : Properties(),
                       model ? model->customType : ""};
        if (!std::holds_alternative<Properties>(outer.value))
            throw ScriptError(fmt::format("The property \"{}\" has no members.", path.front()));
        set(std::get<Properties>(outer.value), path.subspan(1), value);
        setProperty(properties, std::move(outer));
    }

    /// Those that stay keep their order.
    [[nodiscard]] Properties propertiesFrom(const QJSValue& object, const Properties& before, int depth) const
    {
        Properties made = before;
        std::erase_if(made, [&](const Property& old) { return !object.hasOwnProperty(ui::toQt(old.name)); });
        for (QJSValueIterator member(object); member.next();) {
            const std::string name = member.name().toStdString();
            setProperty(made, propertyFrom(name, member.value(), findProperty(before, name), depth));
        }
        return made;
    }

private:
    [[nodiscard]] QJSValue valueOf(const Property& property) const
    {
        if (const CustomEnum* type = m_project.findEnum(property.customType)) {
            if (const auto chosen = chosenValues(*type, property.value))
                return typedValue(numberInEnum(*type, *chosen), type->id, type->name);
        }
        if (const auto* text = std::get_if<std::string>(&property.value))
            return property.type == PropertyType::Color ? toJs(asQColor(parseColor(*text))) : toJs(*text);
        if (const auto* file = std::get_if<FileRef>(&property.value))
            return filePathValue(ui::toQt(pathOf(*file)));
        if (const auto* id = std::get_if<ObjectId>(&property.value)) {
            auto* map = dynamic_cast<MapDraft*>(m_asset.get());
            const auto target = map ? objectNode(*map, *id) : nullptr;
            return target ? toJs(target) : Runtime::ofThisThread().help("objectRef", {number(*id)});
        }
        if (const auto* members = std::get_if<Properties>(&property.value))
            return compoundOf(property, *members);
        if (const auto* flag = std::get_if<bool>(&property.value))
            return *flag;
        const auto* whole = std::get_if<std::int64_t>(&property.value);
        return whole ? toJs(*whole) : toJs(std::get<double>(property.value));
    }

    [[nodiscard]] QJSValue compoundOf(const Property& property, const Properties& members) const
    {
        if (property.type == PropertyType::List) {
            std::vector<QJSValue> items;
            std::ranges::transform(members, std::back_inserter(items),
                                   [this](const Property& item) { return valueOf(item); });
            return toJs(items);
        }
        const CustomClass* type = m_project.findClass(property.customType, ClassUse::Property);
        return property.customType.empty() ? objectWith(members)
                                           : typedValue(objectWith(members), type ? type->id : 0, property.customType);
    }

    /// What is set to the value that it has stays as its file spells it, and a float stays a float.
    [[nodiscard]] Property propertyFrom(std::string name, const QJSValue& value, const Property* old, int depth) const
    {
        if (depth > limits::nesting)
            throw ScriptError("The value is nested too deeply.");
        const auto made = [&](PropertyType type, PropertyValue content) {
            return Property{std::move(name), type, std::move(content), old && old->type == type ? old->customType : ""};
        };
        const auto was = [&](PropertyType type) { return old && old->type == type; };
        if (value.isBool())
            return made(PropertyType::Bool, value.toBool());
        if (value.isString())
            return made(PropertyType::String, fromJs<std::string>(value));
        if (value.isNumber()) {
            const auto real = fromJs<double>(value);
            const bool isWhole = !was(PropertyType::Float) && std::trunc(real) == real && std::abs(real) < 0x1p53;
            return isWhole ? made(PropertyType::Int, static_cast<std::int64_t>(real)) : made(PropertyType::Float, real);
        }
        if (!value.isObject() || value.isCallable())
            refuseValue(value, "a value for a property");
        const QString kind = kindOfValue(value);
        if (value.isQObject() || kind == "ObjectRef")
            return made(PropertyType::Object, linkFrom(value));
        if (kind == "Color") {
            const auto color = fromJs<QColor>(value);
            const bool isSame = was(PropertyType::Color) && parseColor(valueText(old->value)) == asColor(color);
            return isSame ? *old
                          : made(PropertyType::Color, color.isValid() ? color.name(QColor::HexArgb).toStdString() : "");
        }
        if (kind == "FilePath") {
            const auto* before = old ? std::get_if<FileRef>(&old->value) : nullptr;
            const std::filesystem::path given = ui::toPath(value.toString());
            const auto file = given.empty() ? given : (m_file.parent_path() / given).lexically_normal();
            return before && pathOf(*before) == file ? *old : made(PropertyType::File, fileRefFor(file, m_file));
        }
        if (kind == "PropertyValue")
            return typedPropertyFrom(std::move(name), value, old, depth);
        const auto* members = old ? std::get_if<Properties>(&old->value) : nullptr;
        if (!value.isArray())
            return made(
                PropertyType::Class,
                propertiesFrom(value, members && was(PropertyType::Class) ? *members : Properties(), depth + 1));
        Properties items;
        for (const QJSValue& item : fromJs<std::vector<QJSValue>>(value))
            items.push_back(propertyFrom(
                {}, item, members && items.size() < members->size() ? &(*members)[items.size()] : nullptr, depth + 1));
        return made(PropertyType::List, std::move(items));
    }

    [[nodiscard]] Property typedPropertyFrom(std::string name, const QJSValue& typed, const Property* old,
                                             int depth) const
    {
        const auto typeName = fromJs<std::string>(typed.property("typeName"));
        const QJSValue value = typed.property("value");
        const CustomEnum* type = m_project.findEnum(typeName);
        if (!type) {
            Property plain = propertyFrom(std::move(name), value, old, depth + 1);
            plain.customType = typeName;
            return plain;
        }
        std::vector<std::size_t> chosen;
        for (std::size_t index = 0; index < type->values.size(); ++index) {
            const int own = numberInEnum(*type, {index});
            if (type->flags ? (value.toInt() & own) != 0 : value.toInt() == own)
                chosen.push_back(index);
        }
        if (chosen.empty() && !type->flags)
            refuseValue(value, fmt::format("a value of the enum {}", typeName));
        return {std::move(name), type->storedAsInt ? PropertyType::Int : PropertyType::String, enumValue(*type, chosen),
                typeName};
    }

    static ObjectId linkFrom(const QJSValue& value)
    {
        if (!value.isQObject())
            return ObjectId{value.property("id").toInt()};
        const ObjectNode& target = nodeOf<ObjectNode>(value);
        if (number(target.id) < 0)
            throw ScriptError("An object must be in a map before a property can lead to it.");
        if (target.object().storedId)
            target.edit([](Object& object) { object.storedId.reset(); });
        return target.id;
    }

    Holder& m_holder;
    std::shared_ptr<Asset> m_asset;
    const Project& m_project;
    std::filesystem::path m_file;
};

QJSValue valueOfType(const Project& project, const std::string& typeName, const QJSValue& value)
{
    if (const CustomEnum* type = project.findEnum(typeName)) {
        CustomEnum byName = *type;
        byName.storedAsInt = false;
        const auto chosen = value.isString() ? chosenValues(byName, fromJs<std::string>(value)) : std::nullopt;
        if (value.isString() && !chosen)
            refuseValue(value, fmt::format("a value of the enum {}", typeName));
        return typedValue(chosen ? numberInEnum(*type, *chosen) : value.toInt(), type->id, typeName);
    }
    const CustomClass* type = project.findClass(typeName, ClassUse::Property);
    if (!type)
        throw ScriptError(fmt::format("The project has no type \"{}\".", typeName));
    return typedValue(value.isObject() ? value : objectOf({}), type->id, typeName);
}

void definePropertyValues(Session& session)
{
    Members::ofGlobal("tiled")
        .method("color",
                [](const QJSValue& first, const AllArguments& all) {
                    return first.isNumber()
                               ? Runtime::ofThisThread().call(
                                     Members::ofGlobal("Qt").object().property("rgba"), {},
                                     {first, all.array.property(1), all.array.property(2), all.array.property(3)})
                               : toJs(fromJs<QColor>(first));
                })
        .method("filePath",
                [](const QJSValue& path) {
                    const auto text = fromJs<QString>(path);
                    return filePathValue(text.startsWith("file:") ? ui::toQt(fromJs<std::filesystem::path>(path))
                                                                  : text);
                })
        .method("objectRef", [](int id) { return Runtime::ofThisThread().help("objectRef", {id}); })
        .method("propertyValue", [&session](const std::string& typeName, const QJSValue& value) {
            return valueOfType(session.drafts().project(), typeName, value);
        });
}

} // namespace

void defineProperties(Session& session)
{
    const auto setOne = [&session](Holder& self, const QJSValue& name, const QJSValue& value) {
        const auto path =
            name.isArray() ? fromJs<std::vector<std::string>>(name) : std::vector{fromJs<std::string>(name)};
        if (path.empty() || std::ssize(path) > limits::nesting)
            refuseValue(name, "the name of a property");
        const PropertyAccess access(session, self);
        access.change([&](Properties& properties) { access.set(properties, path, value); });
    };
    Members::ofClass("TiledObject")
        .property("asset", [](Holder& self) { return self.asset(); })
        .property("readOnly",
                  [](Holder& self) {
                      const auto map = std::dynamic_pointer_cast<MapDraft>(self.asset());
                      return map && map->role == MapDraft::Role::Lent;
                  })
        .property(
            "className", [](Holder& self) { return self.labels().className; },
            [](Holder& self, const std::string& name) {
                self.setLabels({name, self.labels().properties});
            })
        .method("property",
                [&session](Holder& self, const std::string& name) {
                    const PropertyAccess access(session, self);
                    return access.valueNamed(access.own(), name);
                })
        .method("resolvedProperty",
                [&session](Holder& self, const std::string& name) {
                    const PropertyAccess access(session, self);
                    return access.valueNamed(access.resolved(), name);
                })
        .method("properties",
                [&session](Holder& self) {
                    const PropertyAccess access(session, self);
                    return access.objectWith(access.own());
                })
        .method("resolvedProperties",
                [&session](Holder& self) {
                    const PropertyAccess access(session, self);
                    return access.objectWith(access.resolved());
                })
        .method("setProperty", setOne)
        .method("setColorProperty",
                [setOne](Holder& self, const QJSValue& name, const QJSValue& red, int green, int blue,
                         std::optional<int> alpha) {
                    setOne(self, name,
                           toJs(red.isNumber() ? QColor(red.toInt(), green, blue, alpha.value_or(255))
                                               : fromJs<QColor>(red)));
                })
        .method("setFloatProperty",
                [&session](Holder& self, const std::string& name, double value) {
                    PropertyAccess(session, self).change([&](Properties& all) {
                        setProperty(all, {name, PropertyType::Float, value});
                    });
                })
        .method("setProperties",
                [&session](Holder& self, const QJSValue& values) {
                    const PropertyAccess access(session, self);
                    access.change([&](Properties& all) { all = access.propertiesFrom(values, all, 0); });
                })
        .method("removeProperty", [&session](Holder& self, const std::string& name) {
            PropertyAccess(session, self).change([&](Properties& all) {
                std::erase_if(all, [&](const Property& each) { return each.name == name; });
            });
        });
    definePropertyValues(session);
}

} // namespace sightline::script
