#include "core/tiles/stroke_brushes.h"

#include "core/base/words.h"

namespace sightline {

void StrokeBrush::leftPressed()
{
    if (!mayPaint() || !prepare())
        return;
    const auto* aiming = std::get_if<Aiming>(&m_state);
    if (modifiers().shift) {
        m_state = Aiming{aiming ? aiming->start : spot(), true};
        return;
    }
    explainMiss();
    m_stroke.begin(editor().document());
    m_state = Stroking{spot()};
    m_stroke.extend([&] { paint({spot()}); });
}

void StrokeBrush::pointerMoved()
{
    if (const auto* aiming = std::get_if<Aiming>(&m_state); aiming && !aiming->dragging && !modifiers().shift)
        m_state = Idle{};
    auto* stroke = std::get_if<Stroking>(&m_state);
    if (!stroke || stroke->last == spot())
        return;
    // Another edit, an undo or a save has ended the stroke.
    if (!m_stroke.isOpen()) {
        m_state = Idle{};
        return;
    }
    const CellPos from = std::exchange(stroke->last, spot());
    Spots spots = spotsBetween(from, spot());
    std::erase(spots, from);
    m_stroke.extend([&] { paint(spots); });
}

void StrokeBrush::leftReleased()
{
    pointerMoved();
    if (const auto* aiming = std::get_if<Aiming>(&m_state)) {
        if (aiming->dragging && aiming->start != spot())
            paint(spotsBetween(aiming->start, spot()));
        m_state = Aiming{spot()};
    } else if (isStroking()) {
        m_state = Idle{};
        m_stroke.keep();
    }
}

void StrokeBrush::abandon()
{
    m_state = Idle{};
    m_stroke.cancel();
}

void StrokeBrush::preview(Overlay& overlay, const CellOutliner& outline) const
{
    const auto* aiming = std::get_if<Aiming>(&m_state);
    Spots spots = aiming ? spotsBetween(aiming->start, spot()) : Spots{spot()};
    if (std::ssize(spots) > mostGhostCells / 10)
        spots.erase(spots.begin(), spots.end() - mostGhostCells / 10);
    show(overlay, outline, spots);
}

void StampBrush::paint(const Spots& spots)
{
    paintCells(editor(), choices().stamp().erases() ? Words::tr("Erase") : Words::tr("Paint"),
               [&](TileGrid& cells) { stampAll(cells, spots, stencil()); });
}

void StampBrush::show(Overlay& overlay, const CellOutliner& outline, const Spots& spots) const
{
    const CellRect under = footprint(spots.back());
    if (!isStroking() && under.intersected(outline.visible).count() * std::ssize(spots) <= mostGhostCells)
        stampAll(overlay.ghostCells, spots, stencil(outline));
    if (spots.size() > 1)
        outline.add(footprint(spots.front()), Overlay::Role::Hover);
    // On a staggered map the box is not the stamp's shape, which the ghost shows.
    if (!outline.projection.isStaggered() || under.count() == 1 || overlay.ghostCells.isEmpty())
        outline.add(under, Overlay::Role::Hover);
}

void StampBrush::stampAll(TileGrid& cells, const Spots& spots, const Stencil& stencil) const
{
    const Stamp& stamp = choices().stamp();
    if (stamp.area.isEmpty())
        return;
    if (choices().isRandom() || stamp.erases()) {
        CellSet region;
        for (const CellPos at : spots)
            region.add(footprint(at).intersected(stencil.area));
        return fillCells(cells, stencil.cut(region), choices().pattern({}));
    }
    const Lattice lattice(grid());
    for (const CellPos at : spots)
        placeStamp(cells, stamp, at, lattice, stencil);
}

CellRect StampBrush::footprint(CellPos at) const
{
    const CellRect& area = choices().stamp().area;
    if (area.isEmpty() || choices().isRandom())
        return boxBetween(at, at);
    return {at.x - area.width / 2, at.y - area.height / 2, area.width, area.height};
}

void EraserBrush::paint(const Spots& spots)
{
    erase(CellSet::of(spots));
}

void EraserBrush::show(Overlay& /*overlay*/, const CellOutliner& outline, const Spots& spots) const
{
    outline.add(CellSet::of(spots), Overlay::Role::Hover);
}

void EraserBrush::rightDragged(const CellRect& box)
{
    erase(CellSet(box));
}

void EraserBrush::erase(const CellSet& region)
{
    paintCells(editor(), Words::tr("Erase"), [&](TileGrid& cells) { fillCells(cells, stencil().cut(region), {}); });
}

} // namespace sightline
