#pragma once

#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

namespace sightline {

/// Gives the map and each of its layers, objects, tilesets, tiles and terrains the members of its class that it does
/// not state, since a game has no project to look them up in. A tile object gets its tile's class and properties too.
/// The map must have no templates. It fails if the copies would be past `limits::inheritedBytes`.
[[nodiscard]] Status spellOutClassDefaults(Map& map, const Project& project);

} // namespace sightline
