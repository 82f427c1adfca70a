#pragma once

#include "core/diff/merge.h"
#include "core/store/document.h"

namespace sightline {

/// Files and unsaved edits that have each gone their own way from `base`.
struct Divergence {
    Snapshot base{};
    Snapshot onDisk{};
    Snapshot edited{};
};

/// Both, ready to become a document's state.
struct Combined {
    Snapshot state{}; ///< The edits have won each conflict. It has the loaded bytes and the ids of `onDisk`.
    Snapshot onDisk{};
    IdMatch ids{}; ///< From those of the edited map.
    Changes conflicts{};
    Snapshot yielded{}; ///< Only if there are conflicts: the state if the files win them.
};

/// For a merge in which the file is ours and the edits are theirs, and win.
[[nodiscard]] MergeOptions outsideMergeOptions();

[[nodiscard]] Combined combine(const Divergence& sides);
/// Lays `combined` on `now`, which is other edits to its `onDisk`. In a conflict `now` counts as the file.
[[nodiscard]] Combined combineOnto(const Snapshot& now, Combined combined);
/// Lets the files win the conflicts of `combined` after all. What was edited since, which `now` has, stays.
[[nodiscard]] Snapshot yieldToFiles(const Combined& combined, const Snapshot& now);

} // namespace sightline
