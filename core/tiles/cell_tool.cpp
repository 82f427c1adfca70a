#include "core/tiles/cell_tool.h"

#include "core/base/words.h"
#include "core/geometry/parallax.h"
#include "core/objects/tools/layer_access.h"

#include <fmt/format.h>

namespace sightline {

CellRect boxBetween(CellPos a, CellPos b)
{
    return CellRect{a.x, a.y, 1, 1}.united({b.x, b.y, 1, 1});
}

void CellTool::press(const PointerEvent& event)
{
    track(event);
    if (event.button == Button::Right && event.modifiers.control)
        chooseLayerUnderPointer();
    else if (!currentTiles(editor()))
        allowed(editor(), checkCanPaint(editor()));
    else if (event.button == Button::Right)
        m_rightDragStart = cell();
    else
        leftPressed();
}

void CellTool::move(const PointerEvent& event)
{
    track(event);
    if (currentTiles(editor()))
        pointerMoved();
}

void CellTool::release(const PointerEvent& event)
{
    track(event);
    if (!currentTiles(editor()))
        return cancel();
    if (const auto start = std::exchange(m_rightDragStart, std::nullopt)) {
        const CellRect box = boxBetween(*start, cell()).intersected(paintableArea(grid(), tiles()));
        if (!box.isEmpty() && allowed(editor(), checkCellsAtOnce(grid(), box.count())))
            rightDragged(box);
    } else if (event.button == Button::Left) {
        leftReleased();
        m_choices.reseed();
    }
}

void CellTool::cancel()
{
    m_rightDragStart.reset();
    abandon();
}

bool CellTool::key(Key key, Modifiers /*modifiers*/)
{
    if (key != Key::Escape || m_choices.selection().isEmpty())
        return false;
    m_choices.select({});
    return true;
}

Overlay CellTool::overlay(const Rect& view, double /*zoom*/) const
{
    Overlay overlay{.ghostOffset = layerOffset()};
    if (!currentTiles(editor()))
        return overlay;
    const Projection projection(grid());
    // With a rim, for tiles that are larger than their cells and so that no outline runs along the view's edge.
    constexpr int rim = 3;
    const CellRect seen = projection.cellsIn(view.translated(overlay.ghostOffset * -1));
    const CellOutliner outline{
        overlay, projection, overlay.ghostOffset,
        CellRect::fromEdges(seen.x - rim, seen.y - rim, seen.right() + rim, seen.bottom() + rim)};
    outline.add(m_choices.selection(), Overlay::Role::Selection);
    if (!m_pointer)
        return overlay;
    if (m_rightDragStart) {
        showBox(overlay, outline, boxBetween(*m_rightDragStart, cell()));
    } else if (paints() && !checkCanPaint(editor())) {
        outline.add(boxBetween(cell(), cell()), Overlay::Role::Warning);
        overlay.pointer = PointerShape::Forbidden;
    } else {
        preview(overlay, outline);
    }
    return overlay;
}

void CellTool::rightDragged(const CellRect& box)
{
    m_choices.setStamp(stampFrom(tiles().cells, CellSet(box)));
}

Stencil CellTool::stencil() const
{
    return {paintableArea(grid(), tiles()), m_choices.selection().isEmpty() ? nullptr : &m_choices.selection()};
}

Stencil CellTool::stencil(const CellOutliner& outline) const
{
    return {stencil().area.intersected(outline.visible), stencil().selection};
}

bool CellTool::mayPaint() const
{
    return allowed(editor(), checkCanPaint(editor()));
}

bool CellTool::hasStamp() const
{
    if (m_choices.stamp().area.isEmpty())
        editor().notice.notify(Words::tr("Pick a tile in Tilesets first, or right-click one in the map."));
    return !m_choices.stamp().area.isEmpty();
}

void CellTool::explainMiss() const
{
    if (!stencil().area.contains(cell()))
        editor().notice.notify(Words::tr("That is outside the map; Map ▸ Resize makes it larger."));
    else if (!stencil().allows(cell()))
        editor().notice.notify(Words::tr("Painting stays inside the selection; Esc drops that."));
}

void CellTool::showBox(Overlay& overlay, const CellOutliner& outline, const CellRect& box) const
{
    outline.add(box, Overlay::Role::RubberBand);
    overlay.labels.push_back({m_point + outline.offset, fmt::format("{} × {}", box.width, box.height)});
}

void CellTool::track(const PointerEvent& event)
{
    m_pointer = event;
    m_parallaxCenter = event.parallaxCenter;
    m_point = event.scene - layerOffset();
}

Point CellTool::layerOffset() const
{
    const auto placed = placedLayer(editor().map(), editor().currentLayer());
    return placed ? drawnOffset(editor().map(), *placed, m_parallaxCenter) : Point{};
}

void CellTool::chooseLayerUnderPointer()
{
    const Map& map = editor().map();
    const Point scene = m_point + layerOffset();
    LayerId top = editor().currentLayer();
    for (const PlacedLayer& placed : placedLayers(map)) {
        const auto* content = placed.visible ? placed.layer->as<TileLayer>() : nullptr;
        if (content &&
            content->cells.at(Projection(map.grid).cellAt(scene - drawnOffset(map, placed, m_parallaxCenter))) != 0)
            top = placed.layer->id;
    }
    editor().setCurrentLayer(top);
}

} // namespace sightline
