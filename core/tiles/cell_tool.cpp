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
    } else if (!checkCanWork()) {
        outline.add(boxBetween(cell(), cell()), Overlay::Role::Warning);
        overlay.pointer = PointerShape::Forbidden;
    } else {
        preview(overlay, outline);
    }
    return overlay;
}

void CellTool::rightDragged(const CellRect& box)
{
    if (!spansLayers(editor()))
        return m_choices.setStamp(stampFrom(tiles().cells, CellSet(box)));
    const Cutout cutout = cutOutSelected(m_choices, CellSet(box));
    if (cutout.isEmpty())
        return m_choices.setStamp({.area = box});
    m_choices.setVariations({{cutout}});
    const std::string tileCount = Words::trCount("{} tile", "{} tiles", cutout.tileCount());
    const std::string objectCount = Words::trCount("{} object", "{} objects", cutout.map.objectCount());
    const std::string layerCount =
        Words::trCount("{} layer", "{} layers", std::ranges::count_if(cutout.map.layers, holdsAnything));
    editor().notice.notify(Words::tr("Taken as the stamp: {}, {}, {}.", tileCount, objectCount, layerCount));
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
    return allowed(editor(), checkCanWork());
}

bool CellTool::hasStamp() const
{
    if (!m_choices.hasStamp())
        editor().notice.notify(Words::tr("Pick a tile in Tilesets first, or right-click one in the map."));
    return m_choices.hasStamp();
}

Status CellTool::checkCanStamp() const
{
    if (m_choices.stamp().erases())
        return checkCanChangeAny(editor());
    const auto isPlain = [](const Variation& variation) { return variation.cutout.isPlain(); };
    return std::ranges::all_of(m_choices.variations(), isPlain) ? checkCanPaint(editor()) : Status{};
}

void CellTool::fillWithStamp(std::string label, const CellSet& region, CellPos origin)
{
    if (m_choices.stamp().erases())
        eraseCells(editor(), std::move(label), region);
    else if (!m_choices.variations().empty())
        layCutouts(m_choices, std::move(label), fillOfVariations(region, origin));
    else
        paintCells(editor(), std::move(label),
                   [&](TileGrid& cells) { fillCells(cells, region, m_choices.pattern(origin)); });
}

void CellTool::showFill(Overlay& overlay, const CellSet& region, CellPos origin) const
{
    if (m_choices.variations().empty())
        return fillCells(overlay.ghostCells, region, m_choices.pattern(origin));
    for (Cutout& fill : fillOfVariations(region, origin))
        showCutout(overlay, std::move(fill));
}

std::vector<Cutout> CellTool::fillOfVariations(const CellSet& region, CellPos origin) const
{
    return m_choices.isRandom() ? scatteredOver(m_choices.variations(), region, m_choices.seed())
                                : repeatedOver(m_choices.variations(), region, origin, m_choices.seed());
}

void CellTool::showCutout(Overlay& overlay, Cutout cutout) const
{
    const Map& map = editor().map();
    const auto targets = targetsOf(map, cutout, landingOf(m_choices));
    auto next = targets.begin();
    for (Layer& layer : std::exchange(cutout.map.layers, {})) {
        const std::optional<PlacedLayer>& target = *next++;
        if (!holdsAnything(layer) || (target && !checkCanChange(map, *target)))
            continue;
        if (target) {
            layer.offset = drawnOffset(map, *target, m_parallaxCenter);
            layer.opacity = target->opacity;
        }
        cutout.map.layers.push_back(std::move(layer));
    }
    if (!cutout.map.layers.empty())
        overlay.ghostMaps.push_back(std::move(cutout.map));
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
    const auto placed = placedLayer(editor().map(), leadingLayer(editor()));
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
    editor().selectOnlyLayer(top);
}

} // namespace sightline
