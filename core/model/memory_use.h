#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

// Each function estimates the memory that keeping `before` takes beyond keeping `after`, which is what an undo step
// costs. The bytes that a file was loaded from are not counted, and neither are templates, which are files of their
// own.
namespace sightline {

/// `before` counts as a copy, whose names take memory even if they are the same. `after` is null if it was removed.
[[nodiscard]] std::size_t bytesNotShared(const Object& before, const Object* after);
/// The same for a layer, without its cells, its objects and the layers in it.
[[nodiscard]] std::size_t bytesNotShared(const Layer& before, const Layer* after);
/// A map's own fields and its tilesets. `ChangeSet::bytes` has the sum with all that is in the layers.
[[nodiscard]] std::size_t bytesNotSharedOutsideLayers(const Map& before, const Map& after);

/// These two give 0 if `before` and `after` are one and the same object, as two `Shared` that share give.
[[nodiscard]] std::size_t bytesNotShared(const Tileset& before, const Tileset& after);
[[nodiscard]] std::size_t bytesNotShared(const Project& before, const Project& after);

} // namespace sightline
