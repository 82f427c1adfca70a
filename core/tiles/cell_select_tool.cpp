#include "core/tiles/cell_select_tool.h"

namespace sightline {

bool CellSelectTool::key(Key key, Modifiers modifiers)
{
    const CellPos step{(key == Key::Right) - (key == Key::Left), (key == Key::Down) - (key == Key::Up)};
    if (step == CellPos{} || choices().selection().isEmpty() || !std::holds_alternative<Idle>(m_state))
        return CellTool::key(key, modifiers);
    const CellRect box = choices().selection().bounds();
    moveSelectedCells(choices(), {box.x, box.y}, CellPos{box.x, box.y} + step);
    return true;
}

bool CellSelectTool::isOnSelection() const
{
    return !modifiers().shift && !modifiers().control && choices().selection().contains(cell());
}

void CellSelectTool::leftPressed()
{
    if (!isOnSelection())
        m_state = Selecting{cell(), point(), modifiers()};
    else if (spansLayers(editor()))
        m_state = Moving{cell(), cutOutSelected(choices(), choices().selection())};
    else
        m_state = Moving{cell()};
}

void CellSelectTool::leftReleased()
{
    const auto state = std::exchange(m_state, Idle{});
    if (const auto* selecting = std::get_if<Selecting>(&state))
        finish(*selecting);
    else if (const auto* moving = std::get_if<Moving>(&state); moving && moving->start != cell())
        moveSelectedCells(choices(), moving->start, cell());
    else if (moving)
        finish({cell(), point()});
}

Result<CellSet> CellSelectTool::reachedFrom(CellPos start) const
{
    if (m_reach == Reach::Rectangle) {
        const CellRect box = boxBetween(start, cell()).intersected(stencil().area);
        return checkCellsAtOnce(grid(), box.count()).map([&] { return CellSet(box); });
    }
    const CellRect bounds = fillableArea(editor().map(), tiles());
    if (!bounds.contains(start))
        return CellSet();
    if (m_reach == Reach::Joined)
        return joinedCells(grid(), tiles().cells, start, bounds);
    return cellsHolding(grid(), tiles().cells, tiles().cells.at(start), bounds);
}

void CellSelectTool::finish(const Selecting& selecting)
{
    const Modifiers held = selecting.held;
    if (m_reach == Reach::Rectangle && selecting.from == point() && !held.shift && !held.control &&
        !choices().selection().isEmpty())
        return choices().select({});
    Result<CellSet> reached = reachedFrom(selecting.start);
    if (!reached)
        return editor().notice.notify(reached.error().message);
    CellSet cells = choices().selection();
    if (held.shift && held.control)
        cells = cells.intersected(*reached);
    else if (held.shift)
        cells.add(*reached);
    else if (held.control)
        cells.remove(*reached);
    else
        cells = std::move(*reached);
    choices().select(std::move(cells));
}

void CellSelectTool::preview(Overlay& overlay, const CellOutliner& outline) const
{
    const auto* selecting = std::get_if<Selecting>(&m_state);
    const auto* moving = std::get_if<Moving>(&m_state);
    overlay.pointer = moving || (!selecting && isOnSelection()) ? PointerShape::Move : PointerShape::Cross;
    if (selecting && m_reach == Reach::Rectangle)
        return showBox(overlay, outline, boxBetween(selecting->start, cell()));
    if (!moving)
        return outline.add(boxBetween(cell(), cell()), Overlay::Role::Hover);

    // Only the part that would land in view counts.
    const CellPos by = cell() - moving->start;
    const CellSet lifted = choices().selection().intersected(movedRect(outline.visible, CellPos{} - by));
    if (lifted.count() > mostGhostCells)
        return outline.add(movedRect(lifted.bounds(), by), Overlay::Role::Preview);
    const Lattice lattice(grid());
    const Stencil shown{stencil(outline).area};
    if (const std::optional<Cutout>& all = moving->lifted) {
        showCutout(overlay, movedTo(*all, lattice.carried(all->handle(), moving->start, cell()), shown));
    } else {
        const Stamp stamp = stampFrom(tiles().cells, lifted);
        placeStamp(overlay.ghostCells, stamp, lattice.carried(stamp.handle(), moving->start, cell()), lattice, shown);
    }
    outline.add(carriedRegion(lifted, moving->start, cell(), lattice), Overlay::Role::Preview);
}

} // namespace sightline
