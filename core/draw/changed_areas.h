#pragma once

#include "core/draw/tile_extents.h"

namespace sightline {

/// The parts of each layer that look different, in scene pixels before its offset.
using ChangedAreas = std::map<LayerId, std::vector<Rect>>;

/// Of the cells and objects only. `changes` leads from `before` to `after`, which `extents` has seen. A layer with a
/// few changes gets an area for each, and one with many gets one area round them all.
[[nodiscard]] ChangedAreas changedAreas(const Map& before, const Map& after, const ChangeSet& changes,
                                        const TileExtents& extents);

} // namespace sightline
