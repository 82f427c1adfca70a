#include "core/io/saved_references.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/project_file.h"
#include "core/io/tiled/source.h"
#include "core/model/references.h"
#include "core/model/typed_properties.h"
#include "core/platform/files.h"

#include <re2/re2.h>
#include <set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

bool hasGuessedType(const Property& member)
{
    return member.origin && member.origin->isTypeGuessed;
}

/// Whether JSON's value alone tells the member's type, as well as it ever does.
bool hasPlainType(const Property& member)
{
    return member.type != PropertyType::Color && member.type != PropertyType::File &&
           member.type != PropertyType::Object && member.customType.empty();
}

/// A text may be a path, a colour or an enum, a whole number a link, a float or an enum, and a record any class.
bool mayHaveAnotherType(const Property& member)
{
    return hasGuessedType(member) && member.customType.empty() &&
           (member.type == PropertyType::String || member.type == PropertyType::Int ||
            member.type == PropertyType::Class);
}

/// Whether the text names a file from that folder, or is spelled like the relative path of one.
bool seemsToBeAPath(const std::string& text, const fs::path& folder)
{
    static const RE2 spelling(R"([^\s:/][^\s:]*\.[a-z][a-z0-9]{1,3})");
    return RE2::FullMatch(text, spelling) || (!text.starts_with('/') && isRegularFile(FileRef(text, folder).path()));
}

class ReferenceFitter {
public:
    ReferenceFitter(const SourceHandle& source, const fs::path& file, FileFormat format)
        : m_file(file), m_folder(folderOfReferences(source, file)),
          m_oldFolder(source.loaded ? source.loaded->folder : fs::path()), m_storesTypes(format == FileFormat::Xml)
    {}

    template <typename Owner>
    Problems fit(Owner& owner)
    {
        changeReferences(owner, {},
                         {.file = [this](const FileRef& file) { return respelled(file); },
                          .property = [this](const Property& property) { return withTypedMembers(property); }});
        return std::move(m_warnings);
    }

private:
    /// The disk is asked once for each path, however many instances or properties have it.
    std::optional<FileRef> respelled(const FileRef& file)
    {
        if (!file.isUnplaced() && file.folder().native() == m_folder.native())
            return std::nullopt;
        const fs::path found = file.isFound() ? file.path() : fs::path();
        const auto [entry, isNew] =
            m_spellings.try_emplace({file.text(), file.folder().native(), found.native(), file.isUnplaced()});
        if (isNew)
            entry->second = FileRef(textFromNewFolder(file), m_folder, found);
        return entry->second;
    }

    /// As `FileRef::textFrom`. Files that lie side by side share the way to their folder, which is worked out once.
    std::string textFromNewFolder(const FileRef& file)
    {
        const std::string& text = file.text();
        const fs::path name = file.path().filename();
        const bool isPlain = !file.isUnplaced() && text.find_first_of(":\\") == std::string::npos &&
                             !text.starts_with('/') && pathFromUtf8(text).filename() == name;
        if (std::error_code error; !isPlain || (!file.isFound() && fs::is_directory(file.path(), error)))
            return file.textFrom(m_folder);
        const fs::path holder = file.path().parent_path();
        const auto [way, isNew] = m_ways.try_emplace({file.folder().native(), holder.native()});
        if (isNew && !isSamePlace(file.folder(), m_folder))
            way->second = pathFrom(m_folder, holder);
        if (way->second.empty())
            return text;
        return toUtf8(way->second == "." ? name : way->second / name);
    }

    bool comesFromElsewhere(const Property& member)
    {
        const auto [entry, isNew] = m_isElsewhere.try_emplace(member.origin);
        if (isNew)
            entry->second = !isSamePlace(member.origin->folder, m_folder);
        return entry->second;
    }

    const Properties* membersDeclaredAt(const fs::path& folder, const Property& value)
    {
        if (folder.empty() || value.customType.empty())
            return nullptr;
        const auto [entry, isNew] = m_projects.try_emplace(folder.native());
        if (isNew)
            entry->second = loadProjectFor(folder / m_file.filename()).value;
        return declaredMembers(value, entry->second);
    }

    std::optional<Property> withTypedMembers(const Property& value)
    {
        const auto* members = value.type == PropertyType::Class ? std::get_if<Properties>(&value.value) : nullptr;
        if (!members)
            return std::nullopt;
        if (!m_storesTypes)
            warnOfTypesLeftOut(value, *members);
        const auto needsType = [this](const Property& member) {
            return hasGuessedType(member) && (m_storesTypes || comesFromElsewhere(member));
        };
        const auto first = std::ranges::find_if(*members, needsType);
        if (first == members->end() || value.customType.empty())
            return std::nullopt;

        // The holder's own project comes first, as in the window. A template or a tileset may lie outside of it.
        const Properties* declared = membersDeclaredAt(m_oldFolder, value);
        declared = declared ? declared : membersDeclaredAt(first->origin->folder, value);
        declared = declared ? declared : membersDeclaredAt(m_folder, value);
        if (!declared) {
            warnOfUnknownClass(value.customType, *members);
            return std::nullopt;
        }
        Property typed = value;
        for (Property& member : std::get<Properties>(typed.value)) {
            const Property* model = needsType(member) ? findProperty(*declared, member.name) : nullptr;
            // In JSON all values but paths are to stay as they are spelled.
            if (model && (m_storesTypes || model->type == PropertyType::File || model->type == PropertyType::Class))
                member = convertedTo(member, *model, {}).value_or(member);
        }
        return typed;
    }

    /// Nothing is lost where the project of the new place declares the same types.
    void warnOfTypesLeftOut(const Property& value, const Properties& members)
    {
        const auto losesItsType = [&](const Property& member) {
            if (hasPlainType(member) || hasGuessedType(member))
                return false;
            const Properties* declared = membersDeclaredAt(m_folder, value);
            const Property* model = declared ? findProperty(*declared, member.name) : nullptr;
            return !model || model->type != member.type || model->customType != member.customType;
        };
        if (!hasGuessedType(value) && std::ranges::any_of(members, losesItsType))
            warn(Words::tr("JSON does not hold the types of the members of \"{}\"; Tiled takes them from the project",
                           value.name));
    }

    /// Null if there is none, in nested values either.
    const Property* firstStrandedPath(const Properties& members)
    {
        for (const Property& member : members) {
            if (!mayHaveAnotherType(member) || !comesFromElsewhere(member))
                continue;
            const auto* text = std::get_if<std::string>(&member.value);
            if (text && seemsToBeAPath(*text, member.origin->folder))
                return &member;
            const auto* inner = std::get_if<Properties>(&member.value);
            if (const Property* found = inner ? firstStrandedPath(*inner) : nullptr)
                return found;
        }
        return nullptr;
    }

    void warnOfUnknownClass(const std::string& name, const Properties& members)
    {
        if (m_storesTypes && std::ranges::any_of(members, mayHaveAnotherType))
            warn(Words::tr("no project declares the class \"{}\", so its members are written as plain texts and "
                           "numbers",
                           name));
        if (const Property* path = m_classesWithPaths.contains(name) ? nullptr : firstStrandedPath(members)) {
            m_classesWithPaths.insert(name);
            warn(Words::tr("no project declares the class \"{}\", so \"{}\" stays as it is; if that is a path, "
                           "correct it for the new folder",
                           name, valueText(path->value)));
        }
    }

    void warn(const std::string& message)
    {
        if (m_said.insert(message).second)
            m_warnings.push_back({Severity::Warning, message, "not-carried", m_file});
    }

    using Native = fs::path::string_type;

    fs::path m_file;
    fs::path m_folder;
    fs::path m_oldFolder;
    bool m_storesTypes;
    std::map<std::tuple<std::string, Native, Native, bool>, FileRef> m_spellings;
    /// By the folder that a path counts from and the one that it leads into. Empty if the text can stay.
    std::map<std::pair<Native, Native>, fs::path> m_ways;
    std::map<std::shared_ptr<const MemberOrigin>, bool> m_isElsewhere;
    std::map<Native, Project> m_projects;
    std::set<std::string> m_classesWithPaths;
    std::set<std::string> m_said;
    Problems m_warnings;
};

} // namespace

fs::path folderOfReferences(const SourceHandle& source, const fs::path& file)
{
    const io::Source* loaded = source.loaded.get();
    return loaded && isSamePlace(loaded->folder / loaded->file.filename(), file) ? loaded->folder
                                                                                 : normalPath(file).parent_path();
}

template <typename Owner>
Problems fitReferencesTo(Owner& owner, const fs::path& file, FileFormat format)
{
    return ReferenceFitter(owner.source, file, format).fit(owner);
}

template Problems fitReferencesTo(Map&, const fs::path&, FileFormat);
template Problems fitReferencesTo(Tileset&, const fs::path&, FileFormat);
template Problems fitReferencesTo(Template&, const fs::path&, FileFormat);

} // namespace sightline
