#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

// A map's size, and where on its grid everything lies. Objects and image layers move along with the tiles.
namespace sightline {

/// A tile layer, an object layer, and a player near the middle.
[[nodiscard]] Result<Map> newMap(const Grid& grid, LayerFormat format);

/// How many tiles all layers, or the one named, have outside `kept`.
[[nodiscard]] std::int64_t countTilesOutside(const Map& map, const CellRect& kept, LayerId only = LayerId::None);

/// Makes `kept`, which may reach beyond the map, the whole of a finite map. Tiles outside it go; objects stay.
[[nodiscard]] Status resizeMap(Map& map, const CellRect& kept);
/// An infinite map loses the tiles outside `kept`, and nothing moves. A finite one is resized.
[[nodiscard]] Status cropMap(Map& map, const CellRect& kept);

struct Shift {
    CellPos by{};
    bool wrap = false;            ///< What leaves a finite map comes back on the other side.
    LayerId only = LayerId::None; ///< A layer or a group; none for all.
};
[[nodiscard]] std::int64_t countTilesLost(const Map& map, const Shift& shift);
[[nodiscard]] Status shiftMap(Map& map, const Shift& shift);

/// A map that becomes finite keeps its stated size, and grows to hold the tiles beyond that.
[[nodiscard]] Status setMapInfinite(Map& map, bool infinite);

} // namespace sightline
