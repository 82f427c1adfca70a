#include "core/play/tools/rule_tool.h"

#include "core/geometry/object_geometry.h"
#include "core/geometry/polygon.h"
#include "core/play/rules/goals.h"
#include "core/store/settings_edit.h"

namespace sightline {
namespace {

Overlay::Path pathRound(const Rect& box, Overlay::Role role)
{
    const auto corners = cornersOf(box);
    return {.points = {corners.begin(), corners.end()}, .role = role};
}

} // namespace

RuleTool::RuleTool(Editor& editor, LiveGame& game, std::function<Marking()> marking,
                   std::function<SettingsScope()> scope)
    : m_editor(editor), m_game(game), m_marking(std::move(marking)), m_scope(std::move(scope))
{}

std::optional<PointedSolid> RuleTool::thingAt(const PointerEvent& event) const
{
    Solids& solids = m_game.solids();
    const Rect spot = Subject::at(event.scene).body.grown(3 / event.zoom);
    std::optional<PointedSolid> found;
    double least = HUGE_VAL;
    solids.forEachObject(spot, [&](const Solid& solid) {
        const double area = solid.figure.box.width * solid.figure.box.height;
        if (solid.layer->visible && solid.figure.closed && area <= least &&
            solid.figure.overlaps(spot.translated(solid.offset * -1))) {
            least = area;
            found = {solid.layer, solid.object, withoutFlips(gidInMap(solids.map(), *solid.object))};
        }
    });
    const bool needsObject =
        m_marking() == Marking::Goal || m_marking() == Marking::Platform || m_marking() == Marking::Teleport;
    // A tile that is marked already comes first, so that a second click takes the mark off.
    solids.forEachTile(Subject::at(event.scene).body.grown(0.01), [&](const Solid& solid) {
        if (!needsObject && least == HUGE_VAL && solid.casting.role != Role::None)
            found = {solid.layer, nullptr, withoutFlips(solid.gid)};
    });
    return found || needsObject ? found : pointedAt(solids, m_editor.currentLayer(), event.scene, 0.01);
}

std::string RuleTool::mark(GameRules& rules, const PointedSolid& pointed, const PointerEvent& event) const
{
    const Breadth breadth = event.modifiers.shift     ? Breadth::Layer
                            : event.modifiers.control ? Breadth::Name
                                                      : Breadth::Kind;
    return switchMarking(rules, m_marking(), m_game.solids().map(), pointed, breadth,
                         pointed.object && m_game.isDoor(pointed.object->id));
}

void RuleTool::press(const PointerEvent& event)
{
    m_pointer = event;
    const auto pointed = thingAt(event);
    if (!pointed)
        return;
    const Marking marking = m_marking();
    GameRules rules = m_game.settings().rules;
    const std::string words = mark(rules, *pointed, event);
    changeSettings(
        m_editor.document(), words,
        [&](Settings& settings) {
            // The guess that was not touched stays a guess.
            if (marking != Marking::Hazard)
                rules.hazards = settings.rules.hazards;
            if (marking != Marking::Goal)
                rules.goals = settings.rules.goals;
            settings.rules = rules;
        },
        m_scope());
}

Overlay RuleTool::overlay(const Rect& view, double /*zoom*/) const
{
    Overlay overlay{.pointer = PointerShape::Cross};
    Solids& solids = m_game.solids();
    const Map& map = solids.map();
    GameRules rules = m_game.settings().rules;
    // The shade of the solids shows every other marking.
    if (m_marking() == Marking::Goal && map.objectCount() <= 20'000) {
        const GoalPicker goals(map, rules.goals.value_or(GoalSettings()));
        solids.forEachObject(view, [&](const Solid& solid) {
            if (overlay.paths.size() < 600 && goals.picks(*solid.layer, *solid.object, m_game.isDoor(solid.object->id)))
                overlay.paths.push_back(
                    pathRound(solid.figure.box.translated(solid.offset).grown(2), Overlay::Role::Guide));
        });
    }
    const auto pointed = m_pointer ? thingAt(*m_pointer) : std::nullopt;
    if (!pointed)
        return overlay;
    const Projection& projection = solids.projection();
    const Point offset = placedLayer(map, pointed->layer->id).value_or(PlacedLayer{}).offset;
    const Rect box = pointed->object ? objectBounds(map, projection, *pointed->object)
                                     : projection.cellBox(projection.cellAt(m_pointer->scene - offset));
    overlay.paths.push_back(pathRound(box.translated(offset), Overlay::Role::Hover));
    overlay.labels.push_back({m_pointer->scene, mark(rules, *pointed, *m_pointer)});
    return overlay;
}

} // namespace sightline
