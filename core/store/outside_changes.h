#pragma once

#include "core/io/map_file.h"
#include "core/platform/files.h"
#include "core/store/carry_over.h"
#include "core/store/opening.h"

// Taking in what other programs wrote has three parts, so that the slow one can run on another thread:
// `Store::findOutsideChanges`, `readOutsideChanges` and `Store::applyOutsideChanges`.

namespace sightline {

/// A file that is not as the store last saw it.
struct OutsideChange {
    FileId file = FileId::None;
    FileKind kind = FileKind::Map;
    std::filesystem::path path{};
    FileStamp stamp{};
    Content saved{};
    Content now{};
    Shared<Project> project{}; ///< Of a map.

    // `readOutsideChanges` fills in the rest.
    std::int64_t began = 0;
    std::optional<Problem> unreadable{};
    std::optional<Content> onDisk{}; ///< Nothing if the file is gone or unreadable, or holds what it did.
    Carried merged{};                ///< `onDisk` with the unsaved edits, which have won each conflict.
    Content ifFileWins{};            ///< The same if the file wins them.
    Problems warnings{};
    std::size_t bytes = 0; ///< Roughly the memory that what was read takes.
};

using OutsideChanges = std::vector<OutsideChange>;

/// Edits that clash with what another program wrote. The edits show until the user has chosen.
struct Conflict {
    Changes clashes{};
    /// For each file: from the state in which the edits won to the one in which the file would have.
    std::vector<FileChange> yielding{};

    [[nodiscard]] bool concerns(FileId file) const;
};

/// Any thread may call it.
[[nodiscard]] OutsideChanges readOutsideChanges(OutsideChanges changes, const StoreOptions& options);

} // namespace sightline
