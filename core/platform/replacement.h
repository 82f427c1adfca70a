#pragma once

#include "core/platform/descriptor.h"
#include "core/platform/files.h"

#include <optional>

// How a temporary file takes the place of another. Only `core/platform` uses it.
namespace sightline {

/// Gives `fresh` the owner, group, mode and extended attributes of `old`, as far as it may. Returns whether renaming it
/// over `old` would lose nothing, not a hard link either.
[[nodiscard]] bool makeAlike(const Descriptor& fresh, const Descriptor& old);
/// Syncs the file, and gives it a time that no later write can get.
[[nodiscard]] bool finishWriting(const Descriptor& file);

/// Afterwards the caller removes whatever has the name `temporary`.
struct Replacement {
    struct Outcome {
        int error = 0; ///< As `errno`.
        bool isOvertaken = false;
        FileStamp written{}; ///< From before the rename, so that a write right after it does not pass for ours.
    };

    const char* target;
    const char* temporary;
    /// The name that `fresh` has while the target is overwritten under its own name. It stays if the target is torn.
    const char* wholeCopy;
    const Descriptor& fresh; ///< The open `temporary`, with all of the new bytes.
    /// The target is left alone unless it is still this version.
    std::optional<FileStamp> expected{};

    [[nodiscard]] Outcome byRenaming() const;
    /// Copies the new bytes into `old`, the open target, which so keeps all that it is. `fresh` stands in for it
    /// meanwhile, and stays there if the copy fails midway. The copy is made by a process of its own, which goes on if
    /// this one is killed.
    [[nodiscard]] Outcome byRewriting(const Descriptor& old) const;
};

} // namespace sightline
