#pragma once

#include "core/geometry/projection.h"

namespace sightline {

/// Which picture a cell or a tile object shows, and where.
struct TileLook {
    std::optional<TilePicture> picture{}; ///< Points into the map. Nothing where there is no such tile.
    Rect box{};                           ///< What the flipped picture fills, in scene pixels.
    Size size{};                          ///< Of the tile, whatever its flips and its picture's aspect ratio.
    Gid flips = 0;                        ///< Horizontal, vertical and diagonal.
    double rotation = 0;                  ///< Of a hexagonal tile: degrees clockwise about the centre of `box`.
    std::optional<int> changesIn{};       ///< Milliseconds until an animation shows its next frame.

    /// The picture's size once flipped.
    [[nodiscard]] PixelSize pictureSize() const;
};

/// `box` counts from the bottom-left corner of the cell's box. `time` is in milliseconds from the start of all
/// animations.
[[nodiscard]] TileLook cellLook(const Map& map, Gid gid, int time);
/// `box` is before the object's own rotation and its layer's offset.
[[nodiscard]] TileLook objectLook(const Map& map, const Projection& projection, const Object& object, int time);

/// Whether every gid looks the same in both maps' tilesets, whatever their properties, terrains and collision shapes.
[[nodiscard]] bool tilesLookAlike(const Map& a, const Map& b);

} // namespace sightline
