#include "core/diff/merger.h"

#include <set>

namespace sightline::diffing {
namespace {

/// Gives the base our ids. What we deleted keeps its id, unless something else of ours has that.
IdMatch alignBase(Merging& merging, FreshIds& fresh)
{
    IdMatch ids = matchIds(merging.base, merging.ours);
    const MapIndex ours(merging.ours);
    merging.base.forEachLayer([&](const Layer& layer) {
        if (!ids.layers.contains(layer.id) && ours.layer(layer.id))
            ids.layers.emplace(layer.id, LayerId{fresh.layer++});
    });
    merging.base.forEachObject([&](const Layer&, const Object& object) {
        if (!ids.objects.contains(object.id) && ours.place(object.id).object)
            ids.objects.emplace(object.id, ObjectId{fresh.object++});
    });
    renumber(merging.base, ids, merging.options.project);
    return ids;
}

template <typename Id>
void followOn(std::unordered_map<Id, Id>& first, const std::unordered_map<Id, Id>& second)
{
    for (auto& entry : first) {
        if (const auto next = second.find(entry.second); next != second.end())
            entry.second = next->second;
    }
}

/// Gives theirs the ids of the base, to which `ids` leads. What they added keeps its id, unless we added something
/// else under it.
IdMatch alignTheirs(Merging& merging, IdMatch ids, FreshIds& fresh)
{
    const Project& project = merging.options.project;
    const MapIndex base(merging.base);
    const MapIndex ours(merging.ours);
    const MapIndex theirs(merging.theirs);

    // The very same addition on both sides, as after a cherry-pick, is one addition.
    for (const PlacedLayer& placed : theirs.inOrder) {
        const LayerId id = placed.layer->id;
        const bool isTwin = !base.layer(id) && ours.layer(id) && *ours.layer(id) == *placed.layer;
        if (!ids.layers.contains(id))
            ids.layers.emplace(id, isTwin || (!base.layer(id) && !ours.layer(id)) ? id : LayerId{fresh.layer++});
    }
    const auto ourTargets = linkTargets(merging.ours, project);
    const auto oldTargets = linkTargets(merging.base, project);
    std::unordered_multimap<ObjectId, ObjectId> twinsLinkingTo;
    std::vector<ObjectId> renumbered;
    const auto giveNewId = [&](ObjectId id) {
        ids.objects[id] = ObjectId{fresh.object++};
        renumbered.push_back(id);
    };
    merging.theirs.forEachObject([&](const Layer& layer, const Object& object) {
        if (!ids.objects.emplace(object.id, object.id).second)
            return;
        const auto rival = ours.place(object.id);
        if (!base.place(object.id).object && rival.object && rival.layer == ids.layers.at(layer.id) &&
            alike(*rival.object, object)) {
            for (const ObjectId target : linkTargets(object.properties, project))
                twinsLinkingTo.emplace(target, object.id);
        } else if (base.place(object.id).object || rival.object ||
                   (ourTargets.contains(object.id) && !oldTargets.contains(object.id))) {
            giveNewId(object.id);
        }
    });
    // A link of theirs that leads nowhere must not come to lead to something that we added. An id below the base's
    // counter is no addition: recovered work has a base of only the objects that were edited.
    const auto theirTargets = linkTargets(merging.theirs, project);
    for (const ObjectId target : std::set(theirTargets.begin(), theirTargets.end())) {
        if (number(target) >= merging.base.nextObjectId && !ids.objects.contains(target) &&
            !base.place(target).object && !oldTargets.contains(target) && ours.place(target).object)
            giveNewId(target);
    }
    // Twins whose links lead to different objects are no twins after all.
    for (std::size_t next = 0; next < renumbered.size(); ++next) {
        const auto twins = twinsLinkingTo.equal_range(renumbered[next]);
        for (auto twin = twins.first; twin != twins.second; ++twin) {
            if (ids.objects.at(twin->second) == twin->second)
                giveNewId(twin->second);
        }
    }
    renumber(merging.theirs, ids, project);
    return ids;
}

} // namespace

void FreshIds::cover(const Map& map)
{
    layer = std::max(layer, map.nextLayerId);
    object = std::max(object, map.nextObjectId);
    map.forEachLayer([&](const Layer& each) { layer = std::max(layer, number(each.id) + 1); });
    map.forEachObject([&](const Layer&, const Object& each) { object = std::max(object, number(each.id) + 1); });
}

IdMatch alignIds(Merging& merging, FreshIds& fresh)
{
    for (const Map* map : {&merging.base, &merging.ours, &merging.theirs})
        fresh.cover(*map);
    // First, while an id that was made up on loading still tells an edited copy of the base.
    IdMatch theirs = matchIds(merging.theirs, merging.base);
    const IdMatch base = alignBase(merging, fresh);
    followOn(theirs.layers, base.layers);
    followOn(theirs.objects, base.objects);
    return alignTheirs(merging, std::move(theirs), fresh);
}

} // namespace sightline::diffing
