#pragma once

#include "ui/render/tiles/tile_table.h"

class QPainter;

// Pictures that take a painter. Its coordinates are scene pixels, and its opacity and blending apply.
namespace sightline::ui {

/// `from` is the point that the look's box counts from.
void paintTile(QPainter& painter, SpriteCache& sprites, const TileLook& look, Point from, const TileStyle& style);
/// With the object's rotation and opacity.
void paintTileObject(QPainter& painter, SpriteCache& sprites, const Map& map, const Projection& projection,
                     const Object& object, const TileStyle& style, int time);
/// Repeats, if the layer does, over `area`.
void paintImageLayer(QPainter& painter, SpriteCache& sprites, const ImageLayer& layer, const Rect& area,
                     const TileStyle& style);

} // namespace sightline::ui
