#pragma once

#include "core/io/map_file.h"

// What becomes of references on their way into a file, which may lie elsewhere or have another format than the one
// that they were read from.
namespace sightline {

/// Where the references in `file` count from, once a value with that `source` is written there. A file that is saved
/// under another of its names keeps the folder that it was read with.
[[nodiscard]] std::filesystem::path folderOfReferences(const SourceHandle& source, const std::filesystem::path& file);

/// Spells each path of a `Map`, `Tileset` or `Template` for `file`, and gives the members of class values the types
/// that JSON left to the project. The project is looked for only if a member needs it. Warns of what may be lost.
template <typename Owner>
[[nodiscard]] Problems fitReferencesTo(Owner& owner, const std::filesystem::path& file, FileFormat format);

} // namespace sightline
