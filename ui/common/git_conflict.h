#pragma once

#include "core/diff/conflicted_map.h"
#include "ui/common/git_operation.h"

// A map that git has as unmerged. Its index then holds the three versions, so no file of ours is needed.
namespace sightline::ui {

struct GitConflict {
    GitFile file;
    GitOperation operation;
    ConflictedMap map;
};

/// With the sides' names, the winner, and the tilesets' files as each side had them. The references of the merged maps
/// count from `folder`.
[[nodiscard]] MergeOptions mergeOptionsFor(const GitOperation& operation, const GitFile& file,
                                           const std::filesystem::path& folder);

/// Nothing, and no call of git, for a file outside any repository.
[[nodiscard]] std::optional<GitFile> gitFileAt(const std::filesystem::path& file);
/// What the index has for the file, which changes whenever its conflict does. Empty unless it is unmerged.
[[nodiscard]] QStringList unmergedEntries(const GitFile& file);
/// `entries` is not empty.
[[nodiscard]] Result<GitConflict> readGitConflict(const GitFile& file, const QStringList& entries);
/// Does `git add`.
[[nodiscard]] Status markResolved(const GitFile& file);

} // namespace sightline::ui
