#include "core/io/project_text.h"

#include "core/base/words.h"
#include "core/io/json_text.h"
#include "core/model/names.h"
#include "core/model/typed_properties.h"
#include "core/platform/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace fs = std::filesystem;

namespace sightline::io {
namespace {

/// Its keys are sorted, as Tiled writes them.
using ProjectJson = nlohmann::json;

/// In the order of `ClassUse`.
constexpr std::array useWords{"property", "map",       "layer",   "object", "tile",
                              "tileset",  "wangcolor", "wangset", "project"};
constexpr unsigned objectTypeUses = CustomClass::bit(ClassUse::Object) | CustomClass::bit(ClassUse::Tile);

const ProjectJson& entryAt(const ProjectJson& node, const char* key)
{
    static const ProjectJson absent;
    const auto found = node.find(key);
    return found == node.end() ? absent : *found;
}

const ProjectJson& arrayAt(const ProjectJson& node, const char* key)
{
    static const ProjectJson none = ProjectJson::array();
    const ProjectJson& entry = entryAt(node, key);
    return entry.is_array() ? entry : none;
}

std::string scalarText(const ProjectJson& value)
{
    return value.is_string() ? value.get<std::string>() : value.is_null() || value.is_structured() ? "" : value.dump();
}

std::string textAt(const ProjectJson& node, const char* key)
{
    return scalarText(entryAt(node, key));
}

int typeIdOf(const ProjectJson& node)
{
    const std::int64_t id = parseInteger(textAt(node, "id")).value_or(0);
    return id > 0 && id < 1 << 30 ? static_cast<int>(id) : 0;
}

PropertyType guessedMemberType(const ProjectJson& value)
{
    if (value.is_structured())
        return value.is_array() ? PropertyType::List : PropertyType::Class;
    if (value.is_number())
        return value.is_number_float() ? PropertyType::Float : PropertyType::Int;
    return value.is_boolean() ? PropertyType::Bool : PropertyType::String;
}

Property readMember(const ProjectJson& node, const fs::path& folder);

PropertyValue readMemberValue(PropertyType type, const ProjectJson& value, const fs::path& folder)
{
    Properties inner;
    if (type == PropertyType::Class && value.is_object()) {
        for (const auto& entry : value.items()) {
            const PropertyType guess = guessedMemberType(entry.value());
            inner.push_back({entry.key(), guess, readMemberValue(guess, entry.value(), folder)});
        }
    } else if (type == PropertyType::List && value.is_array()) {
        for (const ProjectJson& item : value)
            inner.push_back(readMember(item, folder));
    } else {
        return parseValue(type, scalarText(value), folder);
    }
    return inner;
}

Property readMember(const ProjectJson& node, const fs::path& folder)
{
    const ProjectJson& value = entryAt(node, "value");
    const PropertyType type = parseName<PropertyType>(textAt(node, "type")).value_or(guessedMemberType(value));
    return {textAt(node, "name"), type, readMemberValue(type, value, folder),
            textAt(node, node.contains("propertyType") ? "propertyType" : "propertytype")};
}

CustomClass readClass(const ProjectJson& node, const char* membersKey, const fs::path& folder)
{
    CustomClass type{.id = typeIdOf(node), .name = textAt(node, "name")};
    type.color = parseColor(textAt(node, "color")).value_or(type.color);
    type.drawFill = textAt(node, "drawFill") != "false";
    // Before Tiled 1.9 a class could only be the type of a property.
    type.uses = node.contains("useAs") ? 0 : CustomClass::bit(ClassUse::Property);
    for (const ProjectJson& use : arrayAt(node, "useAs")) {
        if (const auto found = std::ranges::find(useWords, foldCase(scalarText(use))); found != useWords.end())
            type.uses |= 1U << (found - useWords.begin());
    }
    for (const ProjectJson& member : arrayAt(node, membersKey)) {
        if (member.is_object())
            type.members.push_back(readMember(member, folder));
    }
    return type;
}

CustomEnum readEnum(const ProjectJson& node)
{
    CustomEnum type{.id = typeIdOf(node),
                    .name = textAt(node, "name"),
                    .storedAsInt = equalIgnoringCase(textAt(node, "storageType"), "int"),
                    .flags = textAt(node, "valuesAsFlags") == "true"};
    for (const ProjectJson& value : arrayAt(node, "values"))
        type.values.push_back(scalarText(value));
    return type;
}

/// The first projects had only enums, and did not say so.
std::string kindOfType(const ProjectJson& node)
{
    return node.is_object() && !node.contains("type") ? "enum" : foldCase(textAt(node, "type"));
}

Result<ProjectJson> parseProjectJson(std::string_view text, const fs::path& file)
{
    if (Status checked = checkJson(text, file); !checked)
        return failure(checked.error());
    ProjectJson root = ProjectJson::parse(text, nullptr, false, true);
    if (!root.is_structured())
        return failure(Words::tr("this is not a Tiled project, which is one JSON object"), file);
    return root;
}

Result<ProjectContents> parseObjectTypesXml(std::string_view text, const fs::path& file)
{
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size()); !parsed) {
        const std::string_view before = text.substr(0, static_cast<std::size_t>(parsed.offset));
        return failure(Problem{.message = Words::tr("this is not XML: {}", parsed.description()),
                               .file = file,
                               .line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
                               .column = static_cast<int>(before.size() - before.rfind('\n'))});
    }
    const pugi::xml_node root = document.child("objecttypes");
    if (!root)
        return failure(Words::tr("this is not a file of object types, which starts with <objecttypes>"), file);
    ProjectContents contents;
    for (const pugi::xml_node node : root.children("objecttype")) {
        CustomClass type{.name = node.attribute("name").value(), .uses = objectTypeUses};
        type.color = parseColor(node.attribute("color").value()).value_or(type.color);
        for (const pugi::xml_node member : node.children("property")) {
            const auto kind = parseName<PropertyType>(member.attribute("type").value()).value_or(PropertyType::String);
            type.members.push_back({member.attribute("name").value(), kind,
                                    parseValue(kind, member.attribute("default").value(), file.parent_path()),
                                    member.attribute("propertytype").value()});
        }
        contents.project.classes.push_back(std::move(type));
    }
    return contents;
}

std::string alphaFirst(Color color)
{
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.alpha, color.red, color.green, color.blue);
}

void writeMember(ProjectJson& node, const Property& member, const char* customTypeKey, const fs::path& folder);

ProjectJson memberValueJson(const Property& member, const fs::path& folder)
{
    if (const auto* inner = std::get_if<Properties>(&member.value)) {
        ProjectJson node = member.type == PropertyType::List ? ProjectJson::array() : ProjectJson::object();
        for (const Property& part : *inner) {
            if (node.is_array())
                writeMember(node.emplace_back(), part, "propertytype", folder);
            else
                node[part.name] = memberValueJson(part, folder);
        }
        return node;
    }
    if (const auto* file = std::get_if<FileRef>(&member.value))
        return file->textFrom(folder);
    if (const auto* text = std::get_if<std::string>(&member.value))
        return *text;
    return ProjectJson::parse(valueText(member.value), nullptr, false);
}

void writeMember(ProjectJson& node, const Property& member, const char* customTypeKey, const fs::path& folder)
{
    node["type"] = nameOf(member.type);
    node["value"] = memberValueJson(member, folder);
    if (member.customType.empty())
        node.erase(customTypeKey);
    else
        node[customTypeKey] = member.customType;
}

/// Each writes only the keys that differ from `old`, which is null for a new node.
void writeType(ProjectJson& node, const CustomClass& type, const CustomClass* old, const fs::path& folder)
{
    if (!old || old->color != type.color)
        node["color"] = alphaFirst(type.color);
    if (!old || old->drawFill != type.drawFill)
        node["drawFill"] = type.drawFill;
    if (!old || old->uses != type.uses) {
        ProjectJson& uses = node["useAs"] = ProjectJson::array();
        for (std::size_t index = 0; index < useWords.size(); ++index) {
            if (type.isFor(static_cast<ClassUse>(index)))
                uses.push_back(useWords[index]);
        }
    }
    if (old && old->members == type.members)
        return;
    const ProjectJson stored = arrayAt(node, "members");
    ProjectJson& members = node["members"] = ProjectJson::array();
    for (const Property& member : type.members) {
        const auto found = std::find_if(stored.begin(), stored.end(), [&](const ProjectJson& entry) {
            return entry.is_object() && textAt(entry, "name") == member.name;
        });
        const Property* before = old ? findProperty(old->members, member.name) : nullptr;
        members.push_back(found == stored.end() ? ProjectJson{{"name", member.name}} : *found);
        if (found == stored.end() || !before || *before != member)
            writeMember(members.back(), member, "propertyType", folder);
    }
}

void writeType(ProjectJson& node, const CustomEnum& type, const CustomEnum* old, const fs::path&)
{
    if (!old || old->values != type.values)
        node["values"] = type.values;
    if (!old || old->storedAsInt != type.storedAsInt)
        node["storageType"] = type.storedAsInt ? "int" : "string";
    if (!old || old->flags != type.flags)
        node["valuesAsFlags"] = type.flags;
}

/// By name, since a file may omit ids, and another program may have given ours away meanwhile.
std::optional<std::size_t> storedTypeIndex(const ProjectJson& nodes, std::string_view kind, std::string_view name,
                                           int id)
{
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const ProjectJson& node = nodes[index];
        if (kindOfType(node) == kind && textAt(node, "name") == name && (!best || typeIdOf(node) == id))
            best = index;
    }
    return best;
}

int unusedTypeId(const ProjectJson& nodes, int wanted)
{
    int highest = 0;
    bool taken = wanted <= 0;
    for (const ProjectJson& node : nodes) {
        highest = std::max(highest, typeIdOf(node));
        taken |= typeIdOf(node) == wanted;
    }
    return taken ? highest + 1 : wanted;
}

template <typename Type>
const Type* typeWithId(const std::vector<Type>& types, int id)
{
    const auto found = std::ranges::find(types, id, &Type::id);
    return found == types.end() ? nullptr : &*found;
}

template <typename Type>
void removeTypes(ProjectJson& nodes, const char* kind, const std::vector<Type>& types, const std::vector<Type>& saved)
{
    for (const Type& old : saved) {
        if (const auto index = storedTypeIndex(nodes, kind, old.name, old.id); index && !typeWithId(types, old.id))
            nodes.erase(*index);
    }
}

template <typename Type>
void writeTypes(ProjectJson& nodes, const char* kind, const std::vector<Type>& types, const std::vector<Type>& saved,
                bool complete, const fs::path& folder)
{
    const ProjectJson stored = nodes; // Names may swap, so they are looked up as they were.
    for (const Type& type : types) {
        const Type* old = typeWithId(saved, type.id);
        auto index = storedTypeIndex(stored, kind, old ? old->name : type.name, type.id);
        if (old && *old == type && (index || !complete))
            continue;
        // A new type may have taken the name that a renamed one had.
        if (!old && std::ranges::any_of(saved, [&](const Type& other) { return other.name == type.name; }))
            index.reset();
        if (!index)
            nodes.push_back({{"id", unusedTypeId(nodes, type.id)}, {"type", kind}});
        ProjectJson& node = index ? nodes[*index] : nodes.back();
        node["name"] = type.name;
        writeType(node, type, index ? old : nullptr, folder);
    }
}

/// A type that was removed and saved, and that undo has brought back, goes before the one that followed it.
void returnTypesToTheirPlaces(ProjectJson::array_t& nodes, const std::vector<int>& order, const Project& saved)
{
    const auto nodeOf = [&](int id) { return std::ranges::find(nodes, id, typeIdOf); };
    int following = 0;
    for (auto id = order.rbegin(); id != order.rend(); ++id) {
        const auto node = nodeOf(*id);
        if (node == nodes.end())
            continue;
        const bool wasThere = kindOfType(*node) == "class" ? typeWithId(saved.classes, *id) != nullptr
                                                           : typeWithId(saved.enums, *id) != nullptr;
        if (following != 0 && !wasThere && nodeOf(following) < node)
            std::rotate(nodeOf(following), node, node + 1);
        following = *id;
    }
}

/// A class that came from the object types file would come back from it after being removed or renamed.
bool dropsAnObjectType(const ProjectJson& nodes, const Project& project, const Project& saved)
{
    return std::ranges::any_of(saved.classes, [&](const CustomClass& old) {
        const CustomClass* now = typeWithId(project.classes, old.id);
        return (!now || now->name != old.name) && !storedTypeIndex(nodes, "class", old.name, old.id);
    });
}

} // namespace

Result<ProjectContents> parseProject(std::string_view text, const fs::path& file)
{
    if (const auto start = text.find_first_of("<{["); start != std::string_view::npos && text[start] == '<')
        return parseObjectTypesXml(text, file);
    const auto root = parseProjectJson(text, file);
    if (!root)
        return failure(root.error());

    const fs::path folder = file.parent_path();
    ProjectContents contents;
    Project& project = contents.project;
    const auto skip = [&](std::size_t index) {
        contents.warnings.push_back({.severity = Severity::Warning,
                                     .message = Words::tr("type number {} is left out: it is not a class or an enum "
                                                          "with a name",
                                                          index + 1),
                                     .rule = "bad-project",
                                     .file = file});
    };
    const ProjectJson& nodes = root->is_array() ? *root : arrayAt(*root, "propertyTypes");
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const ProjectJson& node = nodes[index];
        if (const int id = typeIdOf(node); id != 0)
            project.stored.ids.push_back(id);
        const bool named = !textAt(node, "name").empty();
        if (named && root->is_array() && !node.contains("type")) {
            project.classes.push_back(readClass(node, "properties", folder));
            project.classes.back().uses = objectTypeUses;
        } else if (named && kindOfType(node) == "class") {
            project.classes.push_back(readClass(node, "members", folder));
        } else if (named && kindOfType(node) == "enum") {
            project.enums.push_back(readEnum(node));
        } else {
            skip(index);
        }
    }
    for (const ProjectJson& entry : arrayAt(*root, "folders")) {
        const fs::path path = FileRef(scalarText(entry) + "/.", folder).path();
        if (!scalarText(entry).empty())
            project.folders.push_back(path.has_filename() ? path : path.parent_path());
    }
    contents.objectTypesFile = FileRef(textAt(*root, "objectTypesFile"), folder).path();
    contents.rulesFile = FileRef(textAt(*root, "automappingRulesFile"), folder).path();
    const std::string extensions = root->contains("extensionsPath") ? textAt(*root, "extensionsPath") : "extensions";
    if (!extensions.empty())
        contents.extensionsFolder = FileRef(extensions + "/any.js", folder).path().parent_path();
    return contents;
}

Result<std::string> updatedProjectText(std::string_view text, const fs::path& file, const Project& project,
                                       const Project& saved, bool complete)
{
    constexpr std::string_view fresh =
        R"({"automappingRulesFile": "", "commands": [], "extensionsPath": "extensions", "folders": ["."]})";
    auto root = parseProjectJson(text.empty() ? fresh : text, file);
    if (!root)
        return failure(root.error());
    if (!root->is_object() || (root->contains("propertyTypes") && !entryAt(*root, "propertyTypes").is_array()))
        return failure(
            Words::tr("this is not a Tiled project with a list of \"propertyTypes\", so it is left as it is"), file);

    ProjectJson nodes = arrayAt(*root, "propertyTypes");
    if (!textAt(*root, "objectTypesFile").empty() && dropsAnObjectType(nodes, project, saved)) {
        (*root)["objectTypesFile"] = "";
        complete = true;
    }
    // Both kinds first, since a class may have the id that an enum had.
    removeTypes(nodes, "class", project.classes, saved.classes);
    removeTypes(nodes, "enum", project.enums, saved.enums);
    writeTypes(nodes, "class", project.classes, saved.classes, complete, file.parent_path());
    writeTypes(nodes, "enum", project.enums, saved.enums, complete, file.parent_path());
    returnTypesToTheirPlaces(nodes.get_ref<ProjectJson::array_t&>(), project.stored.ids, saved);
    if (!nodes.empty() || root->contains("propertyTypes"))
        (*root)["propertyTypes"] = std::move(nodes);
    std::string updated = root->dump(4, ' ', false, ProjectJson::error_handler_t::replace) + "\n";
    return text.empty() ? Result<std::string>(std::move(updated)) : patchJson(text, updated, file);
}

} // namespace sightline::io
