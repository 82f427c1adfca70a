#pragma once

#include "core/io/map_file.h"
#include "core/model/project.h"

// The text of a project and of the object types files that came before it. Use `project_file.h`.
namespace sightline::io {

struct ProjectContents {
    Project project{};
    std::filesystem::path objectTypesFile{};
    std::filesystem::path rulesFile{};        ///< Automapping's.
    std::filesystem::path extensionsFolder{}; ///< Where its scripts are.
    Problems warnings{};
};

/// Takes the JSON of a project, or the JSON or XML of object types. Ids are as stored, and may be 0 or repeated.
[[nodiscard]] Result<ProjectContents> parseProject(std::string_view text, const std::filesystem::path& file);

/// `text`, which is empty for a new file, with the types in which `project` differs from `saved`. With `complete`, the
/// types that it lacks are added although they have not changed.
[[nodiscard]] Result<std::string> updatedProjectText(std::string_view text, const std::filesystem::path& file,
                                                     const Project& project, const Project& saved, bool complete);

} // namespace sightline::io
