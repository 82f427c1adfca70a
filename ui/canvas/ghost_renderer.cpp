#include "ui/canvas/ghost_renderer.h"

#include <QPainter>

namespace sightline::ui {

void GhostRenderer::paintCells(QPainter& painter, const Map& ghost, const TileGrid& cells, const Rect& visible)
{
    const auto isSame = [](const TilesetRef& a, const TilesetRef& b) {
        return a.firstGid == b.firstGid && a.tileset.sharesWith(b.tileset);
    };
    const double scale = painter.deviceTransform().m11();
    if (scale != m_scale || ghost.grid != m_grid || !std::ranges::equal(ghost.tilesets, m_tilesets, isSame)) {
        m_renderer.dropCaches();
        m_tilesets = ghost.tilesets;
        m_grid = ghost.grid;
        m_scale = scale;
    }
    m_renderer.paintCells(painter, ghost, cells, visible);
}

} // namespace sightline::ui
