#include "core/play/tools/solid_tool.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/geometry/tile_lookup.h"
#include "core/model/resolve.h"
#include "core/store/settings_edit.h"

#include <fmt/format.h>
#include <set>

namespace sightline {
namespace {

constexpr std::array allSurfaces{Surface::Solid, Surface::OneWay, Surface::Ladder};

/// A tile or an object under the pointer.
struct Pointed {
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    Gid gid = 0;
    Surface surface = Surface::None;
};

/// What is solid there; else the top object that is drawn, or the top tile.
std::optional<Pointed> pointedAt(Solids& solids, Point scene, double reach)
{
    const Rect spot = Rect{scene.x, scene.y, 0, 0}.grown(reach);
    const Map& map = solids.map();
    std::optional<Pointed> solid;
    std::optional<Pointed> other;
    for (const TileHit& hit : tilesAt(map, scene)) {
        if (hit.gid != 0 && placedLayer(map, hit.layer->id).value_or(PlacedLayer{}).visible)
            other = {.layer = hit.layer, .gid = withoutFlips(hit.gid)};
    }
    const auto consider = [&](const Solid& found) {
        if (!found.figure.overlaps(spot.translated(found.offset * -1)) ||
            (found.surface == Surface::None && (!found.object->visible || !found.layer->visible)))
            return;
        const Gid gid = withoutFlips(found.object ? gidInMap(map, *found.object) : found.gid);
        (found.surface == Surface::None ? other : solid) = {found.layer, found.object, gid, found.surface};
    };
    solids.forEachTile(spot, consider);
    solids.forEachObject(spot, consider);
    return solid ? solid : other;
}

/// Undoes an earlier correction where that is enough, so that the lists stay short.
void setTileSurface(SolidSettings& solid, Gid gid, Surface surface, const std::function<Surface()>& surfaceNow)
{
    const auto isIt = [&](Gid listed) { return withoutFlips(listed) == gid; };
    std::erase_if(solid.exceptGids, isIt);
    for (const Surface each : allSurfaces)
        std::erase_if(selectorFor(solid, each).gids, isIt);
    if (surfaceNow() != surface)
        (surface == Surface::None ? solid.exceptGids : selectorFor(solid, surface).gids).push_back(gid);
}

/// Switches the tiles that lie on top of each other at `scene` in or out of the walkable ones. Says what that does.
std::string switchWalkable(SolidSettings& solid, const Map& map, Point scene)
{
    std::set<Gid> stack;
    for (const TileHit& hit : tilesAt(map, scene)) {
        if (hit.gid != 0)
            stack.insert(withoutFlips(hit.gid));
    }
    const bool first = solid.walkableGids.empty();
    std::set<Gid> missing = stack;
    for (const Gid listed : solid.walkableGids)
        missing.erase(withoutFlips(listed));
    solid.walkableGids.insert(solid.walkableGids.end(), missing.begin(), missing.end());
    if (missing.empty())
        std::erase_if(solid.walkableGids, [&](Gid listed) { return stack.contains(withoutFlips(listed)); });
    if (stack.empty())
        return {};
    const std::string gids =
        stack.size() == 1 ? Words::tr("gid {}", *stack.begin()) : Words::tr("gids {}", fmt::join(stack, ", "));
    return missing.empty() ? Words::tr("Make {} no longer walkable", gids)
           : first         ? Words::tr("Make {} walkable, and all others solid", gids)
                           : Words::tr("Make {} walkable", gids);
}

std::string surfaceWords(const std::string& what, Surface surface)
{
    const std::array words{Words::tr("Make {} passable", what), Words::tr("Make {} solid", what),
                           Words::tr("Make {} one-way", what), Words::tr("Make {} a ladder", what)};
    return words[static_cast<std::size_t>(surface)];
}

} // namespace

void setLayerSurface(SolidSettings& solid, const std::string& name, Surface surface)
{
    for (const Surface each : allSurfaces)
        std::erase_if(selectorFor(solid, each).layers,
                      [&](const std::string& listed) { return equalIgnoringCase(listed, name); });
    if (surface != Surface::None && !name.empty())
        selectorFor(solid, surface).layers.push_back(name);
}

SolidTool::SolidTool(Editor& editor, std::function<Solids&()> solids, std::function<Surface()> surface)
    : m_editor(editor), m_solids(std::move(solids)), m_surface(std::move(surface))
{}

std::optional<SolidTool::Correction> SolidTool::correctionAt(const PointerEvent& event) const
{
    Solids& solids = m_solids();
    const Map& map = solids.map();
    const Projection& projection = solids.projection();
    if (event.modifiers.control) {
        Correction floor{.solid = solids.settings(), .outline = projection.cellOutline(projection.cellAt(event.scene))};
        floor.words = switchWalkable(floor.solid, map, event.scene);
        return floor.words.empty() ? std::nullopt : std::optional(floor);
    }
    const auto pointed = pointedAt(solids, event.scene, std::min(2 / event.zoom, map.grid.tileSize.height / 16.0));
    if (!pointed)
        return std::nullopt;
    const Surface wanted = pointed->surface == m_surface() ? Surface::None : m_surface();
    Correction correction{.solid = solids.settings()};
    SolidSettings& solid = correction.solid;
    const Object* object = pointed->object;
    const auto surfaceNow = [&] {
        const Surface layer = layerSurfaces(map, solid)[pointed->layer->id];
        return object ? objectSurface(map, solid, *object, layer) : tileSurface(map, solid, pointed->gid, layer);
    };

    std::string what;
    if (!event.modifiers.shift && pointed->gid != 0) {
        setTileSurface(solid, pointed->gid, wanted, surfaceNow);
        what = Words::tr("gid {}", pointed->gid);
    } else if (!event.modifiers.shift && object) {
        const std::string& className = classOrName(map, *object);
        for (const Surface each : allSurfaces)
            stopPicking(selectorFor(solid, each), map, *object);
        if (wanted != Surface::None && !className.empty())
            selectorFor(solid, wanted).classes.push_back(className);
        if (surfaceNow() == wanted)
            what = className.empty() ? Words::tr("objects like this") : Words::tr("class \"{}\"", className);
        else
            solid = solids.settings();
    }
    if (what.empty()) {
        setLayerSurface(solid, pointed->layer->name, wanted);
        what = Words::tr("layer \"{}\"", pointed->layer->name);
    }
    correction.words = surfaceWords(what, wanted);

    const Point offset = placedLayer(map, pointed->layer->id).value_or(PlacedLayer{}).offset;
    correction.outline = object ? objectOutline(map, projection, *object)
                                : projection.cellOutline(projection.cellAt(event.scene - offset));
    for (Point& point : correction.outline)
        point = point + offset;
    return correction;
}

void SolidTool::press(const PointerEvent& event)
{
    const auto correction = correctionAt(event);
    if (!correction)
        return;
    if (correction->solid == m_solids().settings()) {
        m_editor.notice.notify(
            Words::tr("A group, a property or the tiles' shapes decide this; see what is solid in the Play dock."));
        return;
    }
    changeSettings(m_editor.document(), correction->words,
                   [&](Settings& settings) { settings.solid = correction->solid; });
}

Overlay SolidTool::overlay(const Rect& /*view*/, double /*zoom*/) const
{
    const auto correction = m_pointer ? correctionAt(*m_pointer) : std::nullopt;
    if (!correction)
        return {};
    return {.paths = {{.points = correction->outline, .role = Overlay::Role::Hover}},
            .labels = {{m_pointer->scene, correction->words}},
            .pointer = PointerShape::Cross};
}

} // namespace sightline
