#pragma once

#include "core/store/held_files.h"

namespace sightline {

/// Once a map has its first file: the paths that were typed into it count from that file's folder, in the map as it is
/// and in all that undo may bring back.
void placeTypedPaths(FileId map, HeldFiles& files, History& history);

} // namespace sightline
