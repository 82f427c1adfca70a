#include "core/proof/search/targets.h"

#include "core/base/spelling.h"
#include "core/base/telling_words.h"
#include "core/geometry/object_geometry.h"
#include "core/play/rules/goals.h"

namespace sightline {
namespace {

/// A `CastleDoor` is one, and a `DoorKey` is not.
bool soundsLikeEnding(std::string_view name)
{
    const std::vector<std::string> words = wordsOfName(name);
    return !words.empty() && hasAnyWord(words.back(), {"exit", "goal", "finish", "end", "ending", "flag", "flagpole",
                                                       "win", "victory", "portal", "door", "выход", "финиш"});
}

} // namespace

Targets::Targets(const PlayableMap& playable)
{
    const Map& map = playable.map;
    const GameRules& rules = playable.settings.rules;
    const ObjectId player = playable.playerAndZones.player();
    const Solids solids(map, playable.objects, solidsOf(map, playable.settings), player, {}, rules);
    const GoalPicker goals(map, rules.goals.value_or(GoalSettings()));
    std::set<ObjectId> doors;
    for (const Doorway& door : playable.ways.doors)
        doors.insert(door.object);
    for (const PlacedLayer& placed : placedLayers(map)) {
        const Layer& layer = *placed.layer;
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        for (const Object& object : content->objects) {
            if (object.id == player || isCameraZone(map, object))
                continue;
            const Role role = solids.roles().ofObject(layer, object).role;
            const bool isSolid = solids.surfaceOf(layer, object) != Surface::None;
            const bool isDoor = doors.contains(object.id);
            const bool mayBeGoal = role != Role::Hazard && role != Role::Platform;
            const bool isGoal = rules.goals ? mayBeGoal && goals.picks(layer, object, isDoor)
                                            : !isSolid && (role == Role::None || role == Role::Pickup);
            if (isSolid && !isGoal && !isDoor && role != Role::Lock && role != Role::Pickup)
                continue;
            m_indices.emplace(object.id, static_cast<std::uint32_t>(m_all.size()));
            const Target& target = m_all.emplace_back(Target{
                .id = object.id,
                .box = objectBounds(map, solids.projection(), object).translated(placed.offset),
                .distance = isGoal && !isDoor ? goals.distanceTo(layer, object, isSolid && role == Role::None) : 0,
                .isGoal = isGoal,
                .isOnlyWay = isGoal && rules.goals && !goals.picks(layer, object),
                .isSolid = isSolid,
                .isEnding = isGoal && !isDoor && role == Role::None &&
                            (soundsLikeEnding(classOf(map, object)) || soundsLikeEnding(object.name))});
            m_farthest = std::max(m_farthest, target.distance);
        }
    }
}

} // namespace sightline
