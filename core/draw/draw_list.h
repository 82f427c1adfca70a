#pragma once

#include "core/draw/game_look.h"
#include "core/draw/object_index.h"
#include "core/draw/tile_extents.h"

// What to draw for one view, whoever does the drawing: take `drawnLayers` and `drawList` for each frame, then draw
// `cellLook` for each of `forEachTile`, and `objectLook` for each tile object.
namespace sightline {

/// A map with the two indexes that follow it.
struct DrawnMap {
    const Map& map;
    const ObjectIndex& objects;
    const TileExtents& tiles;
};

/// The part of one layer that shows in a view.
struct LayerDraw {
    PlacedLayer placed{};
    BlendMode blendMode = BlendMode::Normal;
    /// Before the layer's offset: the view, which for a tile layer is grown by what its tiles overhang.
    Rect area{};
    CellRect cells{};                     ///< Of a tile layer.
    std::vector<const Object*> objects{}; ///< Of an object layer: the visible ones, in the order of drawing.
};

struct DrawList {
    std::vector<LayerDraw> layers{}; ///< Bottom first, without those that have nothing to show.
    /// The most cells that drawing the list looks at, and the objects that making it did.
    std::size_t cellsVisited = 0;
    std::size_t objectsVisited = 0;
};

/// The visible layers other than groups, bottom first. With a camera, their offsets include its parallax.
[[nodiscard]] std::vector<PlacedLayer> drawnLayers(const Map& map, std::optional<Point> cameraCenter = {});

/// The cost follows the size of `view`, not the map's. Objects up to `objectMargin` outside it count too, for the sake
/// of outlines and markers. With a `look`, the layers are its `layersShown`, and its player has a part to itself, on a
/// layer whose id is `None`.
[[nodiscard]] DrawList drawList(const DrawnMap& scene, std::span<const PlacedLayer> layers, const Rect& view,
                                double objectMargin = 0, const GameLook* look = nullptr);

} // namespace sightline
