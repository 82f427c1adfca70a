#include "core/tiles/fill_brushes.h"

#include "core/base/words.h"
#include "core/objects/tools/layer_access.h"

namespace sightline {

Result<CellSet> BucketBrush::regionWithin(const CellRect& bounds) const
{
    const CellSet* selection = stencil().selection;
    if (selection && modifiers().shift)
        return selection->intersected(bounds);
    return joinedCells(grid(), tiles().cells, cell(),
                       selection ? bounds : bounds.intersected(fillableArea(editor().map(), tiles())), selection);
}

void BucketBrush::leftPressed()
{
    if (!mayPaint() || !hasStamp())
        return;
    const Result<CellSet> region = regionWithin(stencil().area);
    if (!region)
        return editor().notice.notify(region.error().message);
    if (region->isEmpty() && stencil().allows(cell()))
        return editor().notice.notify(Words::tr("Out here nothing would stop a fill; select the area to fill first."));
    if (region->isEmpty())
        return explainMiss();
    fillWithStamp(Words::tr("Fill"), *region, {});
}

void BucketBrush::preview(Overlay& overlay, const CellOutliner& outline) const
{
    const CellRect shown = stencil(outline).area;
    if (shown.count() <= mostGhostCells && choices().hasStamp()) {
        const CellSet region = regionWithin(shown).value_or(CellSet());
        showFill(overlay, region, {});
        outline.add(region, Overlay::Role::Preview);
    }
    outline.add(boxBetween(cell(), cell()), Overlay::Role::Hover);
}

CellRect ShapeBrush::box() const
{
    const CellPos start = m_start.value_or(cell());
    CellPos span = cell() - start;
    if (modifiers().shift) {
        const int side = std::max(std::abs(span.x), std::abs(span.y));
        span = {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
    }
    return boxBetween(modifiers().alt ? start - span : start, start + span);
}

CellSet ShapeBrush::regionOf(const Stencil& stencil) const
{
    return stencil.cut(m_form == Form::Ellipse ? ellipseIn(box(), stencil.area)
                                               : CellSet(box().intersected(stencil.area)));
}

void ShapeBrush::leftPressed()
{
    if (mayPaint() && hasStamp())
        m_start = cell();
}

void ShapeBrush::leftReleased()
{
    if (m_start && allowed(editor(), checkCellsAtOnce(grid(), box().count()))) {
        const CellSet region = regionOf(stencil());
        if (region.isEmpty())
            explainMiss();
        fillWithStamp(m_form == Form::Ellipse ? Words::tr("Fill Ellipse") : Words::tr("Fill Rectangle"), region,
                      {box().x, box().y});
    }
    m_start.reset();
}

void ShapeBrush::preview(Overlay& overlay, const CellOutliner& outline) const
{
    if (box().intersected(outline.visible).count() <= mostGhostCells && choices().hasStamp())
        showFill(overlay, regionOf(stencil(outline)), {box().x, box().y});
    if (m_start)
        showBox(overlay, outline, box());
    else
        outline.add(box(), Overlay::Role::Hover);
}

} // namespace sightline
