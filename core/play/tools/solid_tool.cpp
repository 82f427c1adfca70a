#include "core/play/tools/solid_tool.h"

#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/store/settings_edit.h"

#include <utility>
#include <vector>

namespace sightline {
namespace {

Overlay::Path shiftedPath(std::vector<Point> points, Point by, Overlay::Role role)
{
    for (Point& point : points)
        point = point + by;
    return {.points = std::move(points), .role = role};
}

/// The other cells in view that a click would change along with the one under the pointer, unless they are too many.
std::vector<Overlay::Path> cellsLike(const PointedSolid& pointed, const Projection& projection, const Rect& view,
                                     Point offset)
{
    constexpr std::int64_t mostCells = 20'000;
    constexpr std::size_t mostOutlined = 600;
    const CellRect cells = projection.cellsIn(view.translated(offset * -1));
    const auto* tiles = pointed.layer->as<TileLayer>();
    std::vector<Overlay::Path> paths;
    for (int y = cells.y; tiles && cells.count() <= mostCells && y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (withoutFlips(tiles->cells.at({x, y})) == pointed.gid)
                paths.push_back(shiftedPath(projection.cellOutline({x, y}), offset, Overlay::Role::Guide));
        }
    }
    return paths.size() <= mostOutlined ? paths : std::vector<Overlay::Path>();
}

} // namespace

SolidTool::SolidTool(Editor& editor, std::function<Solids&()> solids, std::function<Surface()> surface,
                     std::function<SettingsScope()> scope)
    : m_editor(editor), m_solids(std::move(solids)), m_surface(std::move(surface)), m_scope(std::move(scope))
{}

std::optional<SolidTool::Correction> SolidTool::correctionAt(const PointerEvent& event,
                                                             std::optional<Surface> wanted) const
{
    Solids& solids = m_solids();
    const Map& map = solids.map();
    const auto pointed = pointedAt(solids, wanted ? m_draggedLayer : m_editor.currentLayer(), event.scene,
                                   std::min(2 / event.zoom, map.grid.tileSize.height / 16.0));
    if (!pointed || (wanted && pointed->layer->id != m_draggedLayer))
        return std::nullopt;
    Correction correction{.solid = solids.settings(),
                          .pointed = *pointed,
                          .surface = wanted.value_or(pointed->surface == m_surface() ? Surface::None : m_surface())};
    if (event.modifiers.control)
        correction.words = switchWalkable(correction.solid, map, event.scene);
    else if (event.modifiers.shift)
        correction.words = setLayerSurface(correction.solid, pointed->layer->name, correction.surface);
    else
        correction.words = setKindSurface(correction.solid, map, *pointed, correction.surface);
    return correction.words.empty() ? std::nullopt : std::optional(correction);
}

void SolidTool::apply(const Correction& correction)
{
    changeSettings(
        m_editor.document(), correction.words, [&](Settings& settings) { settings.solid = correction.solid; },
        m_scope());
}

void SolidTool::press(const PointerEvent& event)
{
    m_pointer = event;
    const auto correction = correctionAt(event);
    if (!correction)
        return;
    if (correction->solid == m_solids().settings()) {
        m_editor.notice.notify(
            Words::tr("A group, a property or the tiles' shapes decide this; see what is solid in Game Set-up."));
    } else if (event.modifiers.control || event.modifiers.shift) {
        apply(*correction);
    } else {
        m_draggedLayer = correction->pointed.layer->id;
        m_draggedSurface = correction->surface;
        m_drag.begin(m_editor.document());
        m_drag.extend([&] { apply(*correction); });
    }
}

void SolidTool::move(const PointerEvent& event)
{
    const Point from = std::exchange(m_pointer, event).value_or(event).scene;
    const PixelSize tile = m_editor.map().grid.tileSize;
    const int parts =
        std::min(2000, floorToInt(length(event.scene - from) * 2 / std::min(tile.width, tile.height)) + 1);
    for (int part = 1; part <= parts && m_drag.isOpen(); ++part) {
        const PointerEvent passed{.scene = from + (event.scene - from) * (1.0 * part / parts), .zoom = event.zoom};
        if (const auto correction = correctionAt(passed, m_draggedSurface);
            correction && correction->pointed.surface != m_draggedSurface)
            m_drag.extend([&] { apply(*correction); });
    }
}

Overlay SolidTool::overlay(const Rect& view, double /*zoom*/) const
{
    const auto correction =
        m_pointer ? correctionAt(*m_pointer, m_drag.isOpen() ? std::optional(m_draggedSurface) : std::nullopt)
                  : std::nullopt;
    if (!correction)
        return {.pointer = PointerShape::Cross};
    const PointedSolid& pointed = correction->pointed;
    const Map& map = m_editor.map();
    const Projection projection(map.grid);
    const Point offset = placedLayer(map, pointed.layer->id).value_or(PlacedLayer{}).offset;
    Overlay overlay{
        .paths = cellsLike(pointed, projection, view, offset),
        .labels = {{m_pointer->scene, pointed.object || m_pointer->modifiers.shift
                                          ? correction->words
                                          : Words::tr("{}, in layer \"{}\"", correction->words, pointed.layer->name)}},
        .pointer = PointerShape::Cross};
    overlay.paths.push_back(shiftedPath(pointed.object
                                            ? objectOutline(map, projection, *pointed.object)
                                            : projection.cellOutline(projection.cellAt(m_pointer->scene - offset)),
                                        offset, Overlay::Role::Hover));
    return overlay;
}

} // namespace sightline
