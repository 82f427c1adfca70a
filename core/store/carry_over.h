#pragma once

#include "core/diff/merge.h"
#include "core/store/content.h"

// Makes a change that was made to one version of a file again in another version. Undo, redo, Discard and reloading
// all come down to this once someone else has changed the file in between.

namespace sightline {

/// Which side has its way where both changed the same thing.
enum class Winner { Change, Target };

struct Carried {
    Content content{}; ///< It has the loaded bytes and the ids of the target.
    Changes conflicts{};
    IdMatch ids{}; ///< For a map that had to be merged: from the ids of `to` to those of `content`.
};

/// `target` with the change that leads from `from` to `to`. Conflicts call the target "the file" and the change "your
/// edits". `project` tells which members of classes are links.
[[nodiscard]] Carried carryOver(const Content& from, const Content& to, const Content& target, Winner winner,
                                const Project& project = {});

/// Whether two tilesets or projects differ in nothing but the order of lists whose order means nothing.
[[nodiscard]] bool meansTheSame(const Content& a, const Content& b);

/// Whether `later` cannot stay as it was meant if `earlier`, a change of the same file, is taken back.
[[nodiscard]] bool dependsOn(const FileChange& later, const FileChange& earlier);

/// For a merge in which the file is ours and the edits are theirs, and win.
[[nodiscard]] MergeOptions outsideMergeOptions();

} // namespace sightline
