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

bool StampBrush::prepare()
{
    m_trail = {};
    return hasStamp();
}

void StampBrush::paint(const Spots& spots)
{
    std::string label = choices().stamp().erases() ? Words::tr("Erase") : Words::tr("Paint");
    if (fillsCells())
        fillWithStamp(std::move(label), regionOf(spots, stencil()), {});
    else if (choices().variations().empty())
        paintCells(editor(), std::move(label), [&](TileGrid& cells) { stampAll(cells, spots, stencil()); });
    else if (const std::vector<Cutout> cutouts = cutoutsAt(spots, stencil(), m_trail); !cutouts.empty())
        layCutouts(choices(), std::move(label), cutouts);
}

void StampBrush::show(Overlay& overlay, const CellOutliner& outline, const Spots& spots) const
{
    Trail trail{.count = isStroking() ? m_trail.count : 0};
    const CellRect first = footprint(spots.front(), trail);
    const CellRect under = footprint(spots.back(), trail);
    if (!isStroking() && choices().hasStamp() &&
        under.intersected(outline.visible).count() * std::ssize(spots) <= mostGhostCells) {
        if (fillsCells()) {
            showFill(overlay, regionOf(spots, stencil(outline)), {});
        } else if (choices().variations().empty()) {
            stampAll(overlay.ghostCells, spots, stencil(outline));
        } else {
            for (Cutout& cutout : cutoutsAt(spots, stencil(outline), trail))
                showCutout(overlay, std::move(cutout));
        }
    }
    if (spots.size() > 1)
        outline.add(first, Overlay::Role::Hover);
    // On a staggered map the box is not the stamp's shape, which the ghost shows.
    if (!outline.projection.isStaggered() || under.count() == 1 ||
        (overlay.ghostCells.isEmpty() && overlay.ghostMaps.empty()))
        outline.add(under, Overlay::Role::Hover);
}

CellSet StampBrush::regionOf(const Spots& spots, const Stencil& stencil) const
{
    CellSet region;
    if (choices().hasStamp()) {
        for (const CellPos at : spots)
            region.add(footprint(at, {}).intersected(stencil.area));
    }
    return stencil.cut(region);
}

void StampBrush::stampAll(TileGrid& cells, const Spots& spots, const Stencil& stencil) const
{
    const Lattice lattice(grid());
    for (const CellPos at : spots)
        placeStamp(cells, choices().stamp(), at, lattice, stencil);
}

std::vector<Cutout> StampBrush::cutoutsAt(const Spots& spots, const Stencil& stencil, Trail& trail) const
{
    const bool keepsApart = std::ranges::any_of(
        choices().variations(), [](const Variation& variation) { return variation.cutout.map.objectCount() > 0; });
    std::vector<Cutout> cutouts;
    for (const CellPos at : spots) {
        if (keepsApart) {
            const CellRect box = footprint(at, trail);
            if (std::ranges::any_of(trail.covered,
                                    [&](const CellRect& old) { return !old.intersected(box).isEmpty(); }))
                continue;
            trail.covered.push_back(box);
        }
        cutouts.push_back(movedTo(nextCutout(trail), at, stencil));
        ++trail.count;
    }
    return cutouts;
}

const Cutout& StampBrush::nextCutout(const Trail& trail) const
{
    const Variations& variations = choices().variations();
    return variations[drawVariation(variations, chanceAt({trail.count, 0}, choices().seed()))].cutout;
}

CellRect StampBrush::footprint(CellPos at, const Trail& trail) const
{
    if (!choices().hasStamp() || choices().isRandom())
        return boxBetween(at, at);
    const CellRect& area = choices().variations().empty() ? choices().stamp().area : nextCutout(trail).area;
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
    eraseCells(editor(), Words::tr("Erase"), stencil().cut(region));
}

} // namespace sightline
