#pragma once

#include "core/geometry/projection.h"
#include "core/model/change_set.h"

#include <set>

namespace sightline {

/// Where each tile layer has cells, and how far its tiles reach out of them: what culling must know. Its answers may
/// be too generous, since erasing tiles shrinks nothing.
class TileExtents {
public:
    explicit TileExtents(const Map& map);

    /// `changes` leads from the map last seen to `map`.
    void update(const Map& map, const ChangeSet& changes);

    /// The cells whose tiles may show in `area`, which is in scene pixels before the layer's offset.
    [[nodiscard]] CellRect cellsShowingIn(LayerId layer, const Rect& area) const;
    /// The part of the scene in which the boxes of those cells lie.
    [[nodiscard]] Rect boxesShowingIn(LayerId layer, const Rect& area) const;
    /// The reverse: the part of the scene in which the tiles of `cells` may show.
    [[nodiscard]] Rect drawnBounds(LayerId layer, const CellRect& cells) const;
    /// Quick even where `area` spans the emptiness of an infinite map.
    [[nodiscard]] bool mayShowIn(LayerId layer, const Rect& area) const;

private:
    struct Extent {
        CellRect cells{};
        Rect overhang{};            ///< From the most that a tile sticks out left and up, to the most right and down.
        std::set<CellPos> chunks{}; ///< Only on an infinite map.
    };
    struct TilesetOverhang {
        Gid firstGid = 0;
        Rect overhang{};
    };

    [[nodiscard]] const Extent& extentOf(LayerId layer) const;
    void include(Extent& extent, CellPos corner, const Chunk& chunk) const;

    Projection m_projection;
    Rect m_leastOverhang;                    ///< Of a tile of the grid's size.
    std::vector<TilesetOverhang> m_tilesets; ///< By `firstGid`; empty if none overhangs more than the least.
    std::map<LayerId, Extent> m_layers;
};

} // namespace sightline
