#pragma once

#include "core/geometry/projection.h"

namespace sightline {

/// What one tile layer holds at a point.
struct TileHit {
    const Layer* layer = nullptr; ///< Points into the map.
    CellPos cell{};
    Gid gid = 0; ///< As stored, flips included; 0 if the cell is empty.
};

/// The cell of a tile layer under `scene`, with the layer's offset taken into account. Nothing outside a finite map,
/// or for a layer of another kind.
[[nodiscard]] std::optional<TileHit> tileAt(const Projection& projection, const PlacedLayer& placed, Point scene);
/// The same for every tile layer, hidden ones too, bottom first.
[[nodiscard]] std::vector<TileHit> tilesAt(const Map& map, Point scene);

} // namespace sightline
