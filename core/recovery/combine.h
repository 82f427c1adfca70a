#pragma once

#include "core/diff/merge.h"
#include "core/store/carry_over.h"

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

[[nodiscard]] Combined combine(const Divergence& sides);
/// Applies the merged result to a map that has unsaved edits of its own. In a conflict `now` counts as the file.
[[nodiscard]] Combined combineOnto(const Snapshot& now, Combined combined);

} // namespace sightline
