#pragma once

#include "core/model/tileset.h"

namespace sightline {

/// The tiles that mean something in a rule map, by their ids in the built-in tileset.
enum class SpecialTile { Negate, Ignore, NonEmpty, Empty, Other };

/// The property by which any tile may be one of them, and its values in the order of `SpecialTile`.
inline constexpr std::string_view matchTypeProperty = "MatchType";
inline constexpr std::array<std::string_view, 5> matchTypeNames{"Negate", "Ignore", "NonEmpty", "Empty", "Other"};

/// The tileset that Tiled has built in, with Sightline's own art.
[[nodiscard]] const Shared<Tileset>& specialTiles();
/// For a map that is to use it.
[[nodiscard]] TilesetRef specialTilesRef();

} // namespace sightline
