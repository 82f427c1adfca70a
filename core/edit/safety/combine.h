#pragma once

#include "core/diff/merge.h"
#include "core/edit/document.h"

namespace sightline {

/// Files and unsaved edits that have each gone their own way from `base`.
struct Divergence {
    Snapshot base{};
    Snapshot onDisk{};
    Snapshot edited{};
};

struct Combined {
    Snapshot state{}; ///< It has the loaded bytes and the ids of `onDisk`.
    Changes conflicts{};
    IdMatch ids{}; ///< From those of `edited`.
};

enum class Prefer { Edits, Files };

[[nodiscard]] Combined combine(const Divergence& sides, Prefer prefer = Prefer::Edits);

} // namespace sightline
