#pragma once

#include "ui/render/map_renderer.h"

namespace sightline::ui {

/// Paints cells that count in other tilesets than the map's. The map's own renderer cannot, since it remembers what
/// each gid looks like.
class GhostRenderer {
public:
    /// As `MapRenderer::paintCells`.
    void paintCells(QPainter& painter, const Map& ghost, const TileGrid& cells, const Rect& visible);
    void reloadImages() { m_renderer.reloadImages(); }

private:
    MapRenderer m_renderer;
    // What the renderer's sprites were made for.
    std::vector<TilesetRef> m_tilesets;
    Grid m_grid;
    double m_scale = 0;
};

} // namespace sightline::ui
