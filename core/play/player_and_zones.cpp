#include "core/play/player_and_zones.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/resolve.h"

namespace sightline {
namespace {

/// Takes `leaving` out of `ids` and puts `joining` in. All three are ascending.
void exchangeIds(ObjectIds& ids, const ObjectIds& leaving, const ObjectIds& joining)
{
    ObjectIds staying;
    std::ranges::set_difference(ids, leaving, std::back_inserter(staying));
    ids.clear();
    std::ranges::set_union(staying, joining, std::back_inserter(ids));
}

bool samePart(const Object& a, const Object& b)
{
    return a.name == b.name && a.className == b.className && a.gid == b.gid && a.storedId == b.storedId &&
           a.loadedTemplate() == b.loadedTemplate();
}

} // namespace

Claim claimToPlay(const Map& map, const Object& object, const PlayerSettings& player)
{
    if (player.id != ObjectId::None && object.publicId() == player.id)
        return Claim::Id;
    if (object.name == player.name)
        return Claim::Name;
    if (equalIgnoringCase(object.name, player.name) || equalIgnoringCase(classOf(map, object), player.name))
        return Claim::NameOrClassInAnyCase;
    return Claim::None;
}

bool isCameraZone(const Map& map, const Object& object)
{
    return equalIgnoringCase(classOf(map, object), "CameraZone");
}

bool PlayerChoice::consider(const Object& object, Claim its)
{
    if (its == Claim::None || its < claim)
        return false;
    *this = {object.id, object.publicId(), its, its == claim ? equals + 1 : 1};
    return true;
}

Problems PlayerChoice::warnings(const PlayerSettings& player) const
{
    if (equals < 2)
        return {};
    return {{.severity = Severity::Warning,
             .message = Words::tr("{} objects could be the player \"{}\"; the last one, object {}, is taken", equals,
                                  player.name, number(publicId)),
             .rule = "several-players",
             .object = id}};
}

PlayerAndZones::PlayerAndZones(const Map& map, PlayerSettings player) : m_settings(std::move(player))
{
    map.forEachObject([&](const Layer&, const Object& object) {
        const Claim claim = claimToPlay(map, object, m_settings);
        m_choice.consider(object, claim);
        if (claim != Claim::None)
            m_candidates.push_back(object.id);
        if (isCameraZone(map, object))
            m_zones.push_back(object.id);
    });
    std::ranges::sort(m_candidates);
    std::ranges::sort(m_zones);
}

void PlayerAndZones::update(const Map& map, const PlayerSettings& player, const ChangeSet& changes)
{
    if (changes.tilesets || player.name != m_settings.name || player.id != m_settings.id) {
        *this = PlayerAndZones(map, player);
        return;
    }
    ObjectIds changed;
    ObjectIds candidates;
    ObjectIds zones;
    for (const ChangeSet::ObjectChange& change : changes.objects) {
        if (change.before && change.after && change.layerBefore == change.layerAfter &&
            samePart(*change.before, *change.after))
            continue;
        changed.push_back(change.id);
        if (change.after && claimToPlay(map, *change.after, player) != Claim::None)
            candidates.push_back(change.id);
        if (change.after && isCameraZone(map, *change.after))
            zones.push_back(change.id);
    }
    if (changed.empty() && !changes.layerTree && changes.reordered.empty())
        return;
    exchangeIds(m_candidates, changed, candidates);
    exchangeIds(m_zones, changed, zones);
    choose(map);
}

void PlayerAndZones::choose(const Map& map)
{
    m_choice = {};
    map.forEachObject(m_candidates, [&](const Layer&, const Object& object) {
        m_choice.consider(object, claimToPlay(map, object, m_settings));
    });
}

PlayerSettings withPlayer(const Map& map, PlayerSettings player, ObjectId id)
{
    const Object* chosen = map.findObject(id);
    if (!chosen)
        return player;
    int namesakes = 0;
    map.forEachObject([&](const Layer&, const Object& object) { namesakes += object.name == chosen->name ? 1 : 0; });
    const bool nameIsEnough = !chosen->name.empty() && namesakes == 1;
    player.id = nameIsEnough ? ObjectId::None : chosen->publicId();
    if (nameIsEnough)
        player.name = chosen->name;
    return player;
}

std::optional<PlayerSettings> followingRename(const Map& before, const Map& after, const PlayerSettings& player)
{
    const auto losesClaim = [&](const ChangeSet::ObjectChange& change) {
        return change.before && change.after && change.before->name != change.after->name &&
               claimToPlay(after, *change.after, player) < claimToPlay(before, *change.before, player);
    };
    if (std::ranges::none_of(compare(before, after).objects, losesClaim))
        return std::nullopt;
    const ObjectId was = PlayerAndZones(before, player).player();
    const ObjectId now = PlayerAndZones(after, player).player();
    // Where another object has been given the player's name, that was the point.
    const Object* heir = before.findObject(now);
    if (now == was || !after.findObject(was) || (heir && heir->name != after.findObject(now)->name))
        return std::nullopt;
    return withPlayer(after, player, was);
}

Problem noPlayerProblem(const PlayerSettings& player)
{
    return {.message = Words::tr("the map has no player; name an object \"{}\", or set player.name in sightline.json",
                                 player.name),
            .rule = "no-player"};
}

} // namespace sightline
