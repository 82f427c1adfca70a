#pragma once

#include "core/io/map_file.h"
#include "core/model/project.h"

namespace sightline {

/// The nearest `.tiled-project` or `objecttypes.xml` in the map's folder or above; a project in a subfolder of one of
/// those counts if it lists the map's folder. Empty if there is none.
[[nodiscard]] std::filesystem::path findProjectFile(const std::filesystem::path& mapFile);

/// Reads a `.tiled-project`, with the object types file that it names, or an object types file alone.
[[nodiscard]] Result<Loaded<Project>> loadProject(const std::filesystem::path& file);
/// Never fails: a map without a project gets an empty one, and a broken project is a warning.
[[nodiscard]] Loaded<Project> loadProjectFor(const std::filesystem::path& mapFile);
/// The same for what `findProjectFile` gave.
[[nodiscard]] Loaded<Project> loadProjectOrBlank(const std::filesystem::path& file);

/// The rules for Automapping that the map's project names. Empty if there are none.
[[nodiscard]] Result<std::filesystem::path> projectRulesFile(const std::filesystem::path& mapFile);

/// The name that a new project gets in the folder of `neighbour`.
[[nodiscard]] std::filesystem::path projectFileBeside(const std::filesystem::path& neighbour);

/// Writes the types in which `project` differs from `saved` into its file, and keeps every other byte. If it has no
/// `.tiled-project`, one is made beside its `objecttypes.xml` or else beside the map. Gives the file written.
[[nodiscard]] Result<std::filesystem::path> saveProject(const Project& project, const Project& saved,
                                                        const std::filesystem::path& mapFile);

/// The two halves of that: which file, and the write.
[[nodiscard]] std::filesystem::path projectFileToSave(const Project& project, const std::filesystem::path& mapFile);
[[nodiscard]] Status saveProject(const Project& project, const Project& saved, FileUpdate& update);

/// The files in the project's folders, or without a project in and below the map's, whose suffix is one of `suffixes`
/// (such as `.tx`), sorted. It gives up after 50,000 entries, so that a map in a home folder stays quick.
[[nodiscard]] std::vector<std::filesystem::path>
projectFiles(const Project& project, const std::filesystem::path& mapFile, std::span<const std::string_view> suffixes);

} // namespace sightline
