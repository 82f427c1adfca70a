#include "core/properties/project_edits.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/references.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/store/store.h"

#include <set>
#include <utility>

namespace sightline {
namespace {

template <typename Type>
Type* findType(std::vector<Type>& types, int id)
{
    const auto found = std::ranges::find(types, id, &Type::id);
    return found == types.end() ? nullptr : &*found;
}

tl::unexpected<Problem> typeIsGone()
{
    return failure(Words::tr("That type is no longer in the project."));
}

Status checkTypeName(const Project& project, const std::string& name)
{
    if (name.empty())
        return failure(Words::tr("A type needs a name."));
    if (project.findEnum(name) || std::ranges::count(project.classes, name, &CustomClass::name) > 0)
        return failure(Words::tr("The project has a type called \"{}\" already.", name));
    return {};
}

/// In the map, and in the defaults of the project's classes. Members have the types that `before` declares.
void changeEverywhere(Map& map, Project& project, const Project& before, const std::function<bool(Property&)>& change)
{
    changeAllProperties(map, before, change);
    for (CustomClass& type : project.classes)
        changeReferences(type.members, before, {.property = replacing(change)});
}

/// Offers `change` the class name and the properties of all in the map that is of the class `type` of `project`.
void changeUsersOf(Map& map, const Project& project, const CustomClass& type,
                   const std::function<void(std::string& className, SharedProperties&)>& change)
{
    if (project.findClass(map.className, ClassUse::Map) == &type)
        change(map.className, map.properties);
    map.editEachLayer([&](Layer& layer) {
        if (project.findClass(layer.className, ClassUse::Layer) == &type)
            change(layer.className, layer.properties);
    });
    ObjectIds ids;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (classOf(map, object) == type.name && project.findObjectClass(type.name) == &type)
            ids.push_back(object.id);
    });
    std::ranges::sort(ids);
    map.editObjects(ids, [&](Object& object) { change(object.className, object.properties); });
}

/// An object that has the class from its tile or its template goes on inheriting it.
void renameClassIn(Map& map, const Project& project, const CustomClass& type, const std::string& name)
{
    const bool isOfObjects = project.findObjectClass(type.name) == &type;
    ObjectIds inheriting;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.className == type.name && object.loadedTemplate() && !statedFields(object).className)
            inheriting.push_back(object.id);
    });
    std::ranges::sort(inheriting);
    changeUsersOf(map, project, type,
                  [&](std::string& className, SharedProperties&) { className = className.empty() ? "" : name; });
    map.editObjects(inheriting, [&](Object& object) { object.className = type.name; });
    for (TilesetRef& used : map.tilesets) {
        if (project.findClass(used.tileset->className, ClassUse::Tileset) == &type)
            used.tileset.edit().className = name;
        for (std::size_t index = 0; isOfObjects && index < used.tileset->tiles.size(); ++index) {
            if (used.tileset->tiles[index].className == type.name)
                used.tileset.edit().tiles[index].className = name;
        }
    }
}

bool containsClass(const Project& project, const Properties& members, const Properties& wanted,
                   std::set<const Properties*>& seen)
{
    return std::ranges::any_of(members, [&](const Property& member) {
        const Properties* inner = declaredMembers(member, project);
        return inner == &wanted || (inner && seen.insert(inner).second && containsClass(project, *inner, wanted, seen));
    });
}

Status checkEnumValues(const CustomEnum& type)
{
    if (type.flags && type.values.size() > CustomEnum::mostFlags)
        return failure(Words::tr("Flags can have at most {} values.", CustomEnum::mostFlags));
    std::set<std::string_view> seen;
    for (const std::string& value : type.values) {
        if (value.empty())
            return failure(Words::tr("A value needs a name."));
        if (!seen.insert(value).second)
            return failure(Words::tr("The enum has a value called \"{}\" already.", value));
        if (type.flags && !type.storedAsInt && value.find(',') != std::string::npos)
            return failure(Words::tr("\"{}\" has a comma, which is what separates flags.", value));
    }
    return {};
}

} // namespace

Status editTypes(Transaction& edit, std::span<const FileId> maps, const std::function<Status(Map&, Project&)>& change)
{
    const HeldFiles& files = edit.store().files();
    const FileId project = files[maps.front()].project;
    // Each map is carried from the types as they were. All are worked out first, since maps may share a tileset.
    std::vector<std::pair<FileId, Snapshot>> edited;
    for (const FileId map : maps) {
        if (files[map].project != project)
            continue;
        Snapshot& state = edited.emplace_back(map, edit.store().snapshot(map)).second;
        if (Status done = change(state.map, state.project.edit()); !done) {
            if (map != maps.front())
                done.error().message = fmt::format("{}: {}", toUtf8(files[map].path.filename()), done.error().message);
            return done;
        }
    }
    Status done;
    for (auto next = edited.begin(); done && next != edited.end(); ++next) {
        done = edit.edit(next->first, [&](Snapshot& state) {
            state = next->second;
            return Status();
        });
    }
    return done;
}

Result<int> addClass(Project& project, const std::string& name)
{
    return checkTypeName(project, name).map([&] {
        project.classes.push_back({.id = project.nextTypeId(), .name = name});
        return project.classes.back().id;
    });
}

Result<int> addEnum(Project& project, const std::string& name)
{
    return checkTypeName(project, name).map([&] {
        project.enums.push_back({.id = project.nextTypeId(), .name = name});
        return project.enums.back().id;
    });
}

std::string freeTypeName(const Project& project, const std::string& stem)
{
    std::string name = stem;
    for (int count = 2; !checkTypeName(project, name); ++count)
        name = stem + std::to_string(count);
    return name;
}

void removeType(Project& project, int id)
{
    std::erase_if(project.classes, [id](const CustomClass& type) { return type.id == id; });
    std::erase_if(project.enums, [id](const CustomEnum& type) { return type.id == id; });
}

Status renameType(Map& map, Project& project, int id, const std::string& name)
{
    Project before = project;
    const CustomClass* oldClass = findType(before.classes, id);
    const CustomEnum* oldEnum = findType(before.enums, id);
    if (!oldClass && !oldEnum)
        return typeIsGone();
    const std::string& oldName = oldClass ? oldClass->name : oldEnum->name;
    if (name == oldName)
        return {};
    if (Status allowed = checkTypeName(project, name); !allowed)
        return allowed;

    changeEverywhere(map, project, before, [&](Property& property) {
        const bool uses = oldClass ? declaredMembers(property, before) == &oldClass->members
                                   : property.customType == oldName && property.type != PropertyType::Class;
        if (uses)
            property.customType = name;
        return uses;
    });
    if (oldClass) {
        renameClassIn(map, before, *oldClass, name);
        findType(project.classes, id)->name = name;
    } else {
        findType(project.enums, id)->name = name;
    }
    return {};
}

Status editMembers(Project& project, int id, const PropertyChange& change)
{
    CustomClass* type = findType(project.classes, id);
    if (!type)
        return typeIsGone();
    const auto containsItself = [&] {
        std::set<const Properties*> seen;
        return containsClass(project, type->members, type->members, seen);
    };
    const bool didAlready = containsItself();
    PropertyEditor editor(type->members, {}, project);
    if (Status done = change(editor); !done)
        return done;
    if (!didAlready && containsItself())
        return failure(Words::tr("\"{}\" would contain itself.", type->name));
    return {};
}

Status renameMember(Map& map, Project& project, int id, const std::string& from, const std::string& to)
{
    Project before = project;
    if (Status done = editMembers(project, id, [&](PropertyEditor& editor) { return editor.rename(from, to); }); !done)
        return done;
    const CustomClass& type = *findType(before.classes, id);
    // Where something has a property of the new name already, both stay.
    const auto renameIn = [&](Properties& properties) {
        return findProperty(properties, from) && PropertyEditor(properties, {}, before).rename(from, to);
    };
    changeEverywhere(map, project, before, [&](Property& property) {
        auto* members = std::get_if<Properties>(&property.value);
        return members && declaredMembers(property, before) == &type.members && renameIn(*members);
    });
    changeUsersOf(map, before, type, [&](std::string&, SharedProperties& own) { own.update(renameIn); });
    return {};
}

Status changeEnum(Map& map, Project& project, const CustomEnum& updated, std::optional<std::size_t> removed)
{
    Project before = project;
    const CustomEnum* old = findType(before.enums, updated.id);
    if (!old)
        return typeIsGone();
    if (Status allowed = checkEnumValues(updated); !allowed && checkEnumValues(*old))
        return allowed;

    Status done;
    changeEverywhere(map, project, before, [&](Property& property) {
        const bool uses = property.customType == old->name && property.type != PropertyType::Class;
        auto chosen = uses ? chosenValues(*old, property.value) : std::nullopt;
        if (!chosen)
            return false;
        for (std::size_t& index : *chosen) {
            if (index == removed)
                done = failure(
                    Words::tr("\"{}\" still holds \"{}\"; change that first.", property.name, old->values[index]));
            index -= removed && index > *removed ? 1U : 0U;
        }
        if (chosen->size() > 1 && !updated.flags)
            done = failure(Words::tr("\"{}\" still holds several values; change that first.", property.name));
        if (chosen->empty() && !updated.flags)
            chosen->push_back(0);
        property.type = updated.storedAsInt ? PropertyType::Int : PropertyType::String;
        const PropertyValue was = std::exchange(property.value, enumValue(updated, *chosen));
        return was != property.value;
    });
    *findType(project.enums, updated.id) = updated;
    return done;
}

void renameClassOfTemplates(Transaction& edit, FileId map, std::span<const std::filesystem::path> templates,
                            const std::string& from, const std::string& to)
{
    std::set<std::filesystem::path> files(templates.begin(), templates.end());
    for (const auto& [id, file] : edit.store().files().all()) {
        if (file.kind == FileKind::Template)
            files.insert(file.path);
    }
    for (const std::filesystem::path& file : files) {
        const auto read = loadTemplate(file, edit.store().options().loading);
        const bool isHeld = edit.store().files().find(FileKind::Template, file) != FileId::None;
        if (!read || (!isHeld && read->value.object.className != from))
            continue;
        edit.editTemplate(map, {FileRef::to(file, file.parent_path()), std::make_shared<const Template>(read->value)},
                          [&](Template& edited) {
                              edited.object.className = edited.object.className == from ? to : edited.object.className;
                          });
    }
}

} // namespace sightline
