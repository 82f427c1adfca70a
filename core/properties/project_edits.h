#pragma once

#include "core/properties/property_edits.h"
#include "core/store/transaction.h"

// Types go by their ids. An edit that takes a map carries what the map says along.
namespace sightline {

/// Runs one of the edits below on each of `maps`, open or closed, and on their project. `maps` begins with the one
/// whose project is meant; those of other projects are passed over.
[[nodiscard]] Status editTypes(Transaction& edit, std::span<const FileId> maps,
                               const std::function<Status(Map&, Project&)>& change);

/// Each gives the new type's id.
[[nodiscard]] Result<int> addClass(Project& project, const std::string& name);
[[nodiscard]] Result<int> addEnum(Project& project, const std::string& name);
/// `stem`, with a number if a type has that name.
[[nodiscard]] std::string freeTypeName(const Project& project, const std::string& stem);
/// What uses the type keeps its name and its values.
void removeType(Project& project, int id);
[[nodiscard]] Status renameType(Map& map, Project& project, int id, const std::string& name);

/// The rest of renaming a class of objects, in these templates and those that the store holds. `map` holds the
/// templates from then on.
void renameClassOfTemplates(Transaction& edit, FileId map, std::span<const std::filesystem::path> templates,
                            const std::string& from, const std::string& to);

/// Refuses to let a class contain itself.
[[nodiscard]] Status editMembers(Project& project, int id, const PropertyChange& change);
[[nodiscard]] Status renameMember(Map& map, Project& project, int id, const std::string& from, const std::string& to);

/// Replaces the enum that has the id of `updated`, whose values stand where they stood, apart from `removed`. It
/// refuses a change that would lose a value which a property holds.
[[nodiscard]] Status changeEnum(Map& map, Project& project, const CustomEnum& updated,
                                std::optional<std::size_t> removed = {});

} // namespace sightline
