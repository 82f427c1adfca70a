#pragma once

#include "core/model/tileset.h"

namespace sightline {

/// An object in a file of its own, which instances inherit from.
struct Template {
    Object object{}; ///< Its gid counts in `tileset`.
    std::optional<TilesetRef> tileset{};
    SourceHandle source{};

    bool operator==(const Template&) const = default;
};

/// Gives `instance` its template's value for each field that `instance.overrides` does not claim.
void inheritFromTemplate(Object& instance);

/// The fields that the instance must store: those it claims, and those that differ from its template's.
[[nodiscard]] Overrides statedFields(const Object& instance);

} // namespace sightline
