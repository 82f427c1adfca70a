#pragma once

#include "core/ldtk/entity_links.h"
#include "core/ldtk/tile_catalog.h"

namespace sightline::ldtk {

/// What `sightline.json` must say for the game to be played. All else is left to the guesses that any game gets.
[[nodiscard]] Settings settingsOfGame(const Source& source, const TileCatalog& catalog, const EntityLinks& links,
                                      const LevelFiles& files, Destination& destination);

} // namespace sightline::ldtk
