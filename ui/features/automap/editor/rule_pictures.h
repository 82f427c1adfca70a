#pragma once

#include "core/automap/authoring/grid_rules.h"
#include "ui/render/map_renderer.h"

#include <QIcon>

class QPainter;

namespace sightline::ui {

/// Draws the parts of grid rules. It is good for as long as the renderer and the tilesets are.
struct RulePainter {
    MapRenderer& renderer;
    const std::vector<TilesetRef>& tilesets;

    /// Gid 0 is drawn as a dashed box.
    void paintTile(QPainter& painter, const QRectF& box, Gid gid) const;
    /// A block for "any tile" and the tile for a certain one; either is crossed out where it must not be.
    void paintWant(QPainter& painter, const QRectF& box, const automap::Want& want) const;
    [[nodiscard]] QIcon tileIcon(Gid gid) const;
    [[nodiscard]] QIcon wantIcon(const automap::Want& want) const;
    /// Its pattern, and beside that its number and its first tile.
    [[nodiscard]] QIcon ruleIcon(const automap::GridRule& rule, const Grid& grid, std::size_t number) const;
    [[nodiscard]] QString inWords(const automap::Want& want) const;
    [[nodiscard]] QString nameOf(Gid gid) const;

    static constexpr QSize ruleIconSize{54, 30};
};

/// The square of the cell at `step` from the middle of `whole`. Staggered rows or columns are pushed as on the map.
[[nodiscard]] QRectF boxOfStep(const Grid& grid, const QRectF& whole, int radius, CellPos step);

/// "Any tile", and then the commonest tiles of the source: what a rule can ask a cell for.
[[nodiscard]] std::vector<automap::Want> wantsOffered(const TileGrid& source);

} // namespace sightline::ui
