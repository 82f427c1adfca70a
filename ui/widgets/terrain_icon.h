#pragma once

#include "core/cells/terrain.h"
#include "ui/common/convert.h"
#include "ui/widgets/tile_sheet.h"

#include <QIcon>

namespace sightline::ui {

/// The tile that stands for a colour, counted from 1, or else the one that has most of it; with no such tile, a swatch.
[[nodiscard]] inline QIcon terrainIcon(MapRenderer& renderer, const Tileset& tileset, const WangSet& set,
                                       std::size_t color)
{
    const WangTile* fullest = fullestTile(set, color);
    const int named = set.colors[color - 1].tile;
    if (named >= 0 || fullest)
        return tileIcon(renderer, tileset, named >= 0 ? named : fullest->tileId);
    QPixmap swatch(32, 32);
    swatch.fill(toQt(set.colors[color - 1].color));
    return swatch;
}

} // namespace sightline::ui
