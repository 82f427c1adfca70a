#pragma once

#include "core/tiles/stroke_brushes.h"

#include <set>

namespace sightline {

/// Paints the corner or the edge nearest to the pointer, or with Ctrl the whole cell. The right button picks a terrain.
class TerrainBrush final : public StrokeBrush {
public:
    explicit TerrainBrush(TileChoices& choices) : StrokeBrush(choices) {}

private:
    [[nodiscard]] CellPos spot() const override;
    [[nodiscard]] Spots spotsBetween(CellPos from, CellPos to) const override;
    [[nodiscard]] bool prepare() override;
    void paint(const Spots& spots) override;
    void show(Overlay& overlay, const CellOutliner& outline, const Spots& spots) const override;
    void rightDragged(const CellRect& box) override;

    [[nodiscard]] TerrainSpot nearestSpot(const TerrainPainter& painter, bool orCenter) const;
    [[nodiscard]] TerrainPainter::Outcome outcomeOf(const Spots& spots, TerrainPainter::Marks& marks) const;

    TerrainPainter::Marks m_marks; ///< Of the last stroke, as are the next.
    std::set<CellPos> m_misfits;
    TileGrid m_painted; ///< The misfits show for as long as the layer holds these cells.
};

} // namespace sightline
