#pragma once

#include "core/base/result.h"
#include "core/ldtk/entity_links.h"

namespace sightline::ldtk {

/// Gives each level the path of its map. Several worlds have a folder each.
[[nodiscard]] LevelFiles claimLevelFiles(const Source& source, Destination& destination);

/// Adds a `.world` for each world, and for each further depth in it, since levels of different depths overlap.
[[nodiscard]] Status addWorldFiles(const Source& source, const LevelFiles& files, Destination& destination);

} // namespace sightline::ldtk
