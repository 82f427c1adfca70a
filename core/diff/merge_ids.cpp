#include "core/diff/merger.h"

#include <set>

namespace sightline::diffing {
namespace {

/// Going by the ids that the side's file has. What a resize did to every part is no edit of any one of them.
Stakes stakesOf(const Map& base, const Map& side, const Project& project)
{
    const bool resized = isResized(base.grid, side.grid);
    const auto targets = std::make_shared<std::optional<std::unordered_set<ObjectId>>>();
    return {
        .layer =
            [&side, resized](const Layer& old) {
                const Layer* now = side.findLayer(old.id);
                return !now || (resized ? !alike<LayerSettings>(*now, old) : *now != old);
            },
        .object =
            [&base, &side, &project, resized, targets](Object old) {
                const Object* now = side.findObject(old.id);
                if (now && resized)
                    old.position = now->position;
                return !now || *now != old ||
                       (*targets ? **targets : targets->emplace(newLinkTargets(base, side, project))).contains(old.id);
            }};
}

/// Gives the base our ids. What we deleted keeps its id, unless something else of ours has that.
IdMatch alignBase(Merging& merging, IdMatch ids, FreshIds& fresh)
{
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

template <typename Id>
void followOn(std::unordered_set<Id>& ids, const std::unordered_map<Id, Id>& next)
{
    std::unordered_set<Id> followed;
    for (const Id id : ids)
        followed.insert(next.contains(id) ? next.at(id) : id);
    ids = std::move(followed);
}

template <typename Id>
std::unordered_map<Id, Id> inverted(const std::unordered_map<Id, Id>& ids)
{
    std::unordered_map<Id, Id> back;
    back.reserve(ids.size());
    for (const auto& entry : ids)
        back.emplace(entry.second, entry.first);
    return back;
}

/// Where only their file has ids, as after a newer Tiled saved it, ours gives up those that were made up on loading.
void takeTheirIds(Merging& merging, IdMatch& toOurs, const IdMatch& toTheirs, FreshIds& fresh)
{
    const MapIndex theirs(merging.theirs);
    const auto assign = [](const auto& ourParts, const auto& theirParts, const auto& lacksId, const auto& baseToOurs,
                           const auto& baseToTheirs, int& next) {
        std::remove_cvref_t<decltype(baseToOurs)> ids;
        if (theirParts.empty() || !std::ranges::all_of(ourParts, lacksId) || std::ranges::any_of(theirParts, lacksId))
            return ids;
        for (const auto& entry : baseToOurs) {
            if (baseToTheirs.contains(entry.first))
                ids.emplace(entry.second, baseToTheirs.at(entry.first));
        }
        using Id = typename decltype(ids)::key_type;
        std::set<Id> others;
        for (const auto& entry : ourParts)
            others.insert(entry.first);
        for (const Id id : others) {
            if (!ids.contains(id))
                ids.emplace(id, Id{next++});
        }
        return ids;
    };
    IdMatch ids;
    {
        const MapIndex ours(merging.ours);
        ids.layers = assign(
            ours.layers, theirs.layers, [](const auto& entry) { return entry.second.layer->storedId.has_value(); },
            toOurs.layers, toTheirs.layers, fresh.layer);
        ids.objects = assign(
            ours.objects, theirs.objects, [](const auto& entry) { return entry.second.object->storedId.has_value(); },
            toOurs.objects, toTheirs.objects, fresh.object);
    }
    renumber(merging.ours, ids, merging.options.project);
    followOn(toOurs.layers, ids.layers);
    followOn(toOurs.objects, ids.objects);
}

/// Ids aside.
bool isSameAddition(const Layer& a, const Layer& b)
{
    if (a.content.index() != b.content.index() || !sameLayerItself(a, b))
        return false;
    if (const auto* group = a.as<GroupLayer>())
        return std::ranges::equal(group->layers, b.as<GroupLayer>()->layers, isSameAddition);
    const auto* content = a.as<ObjectLayer>();
    return !content || (content->objects.size() == b.as<ObjectLayer>()->objects.size() &&
                        std::equal(content->objects.begin(), content->objects.end(),
                                   b.as<ObjectLayer>()->objects.begin(), alike<Object>));
}

/// The very same addition on both sides, as after a cherry-pick, is one addition. It has one id on both, or none.
void alignAddedLayers(const MapIndex& base, const MapIndex& ours, const MapIndex& theirs, IdMatch& ids, FreshIds& fresh)
{
    std::vector<const PlacedLayer*> ourAdditions;
    for (const PlacedLayer& placed : ours.inOrder) {
        if (!base.layer(placed.layer->id))
            ourAdditions.push_back(&placed);
    }
    for (const PlacedLayer& placed : theirs.inOrder) {
        const Layer& layer = *placed.layer;
        if (ids.layers.contains(layer.id))
            continue;
        const LayerId parent = placed.parent == LayerId::None ? placed.parent : ids.layers.at(placed.parent);
        const auto twin = std::ranges::find_if(ourAdditions, [&](const PlacedLayer* our) {
            return (our->layer->id == layer.id || our->layer->storedId || layer.storedId) && our->parent == parent &&
                   isSameAddition(*our->layer, layer);
        });
        if (twin != ourAdditions.end()) {
            ids.layers.emplace(layer.id, (*twin)->layer->id);
            ourAdditions.erase(twin);
        } else {
            ids.layers.emplace(layer.id,
                               base.layer(layer.id) || ours.layer(layer.id) ? LayerId{fresh.layer++} : layer.id);
        }
    }
}

/// The same for the objects that have no ids.
void alignTwinsWithoutIds(const MapIndex& base, const MapIndex& ours, const Map& theirs, IdMatch& ids)
{
    const auto keyOf = [](LayerId layer, const Object& object) { return spell(number(layer)) + spell(object); };
    std::unordered_multimap<std::string, ObjectId> ourAdditions;
    ours.map.forEachObject([&](const Layer& layer, const Object& object) {
        if (object.storedId && !base.place(object.id).object)
            ourAdditions.emplace(keyOf(layer.id, object), object.id);
    });
    theirs.forEachObject([&](const Layer& layer, const Object& object) {
        if (ourAdditions.empty() || !object.storedId || ids.objects.contains(object.id))
            return;
        if (const auto twin = ourAdditions.extract(keyOf(ids.layers.at(layer.id), object)))
            ids.objects.emplace(object.id, twin.mapped());
    });
}

/// Both sides with a resize of just one made in the other too, so that their additions can be compared.
PerSide<Map> inOneFrame(const Merging& merging, const IdMatch& baseToTheirs)
{
    PerSide<Map> maps{{merging.ours, merging.theirs}};
    for (const Side side : {Side::Ours, Side::Theirs}) {
        const Grid& grid = merging.base.grid;
        if (!isResized(grid, maps[side].grid) || isResized(grid, maps[opposite(side)].grid))
            continue;
        if (const auto shift = findShift(merging.base, maps[side], side == Side::Ours ? nullptr : &baseToTheirs))
            reframe(maps[opposite(side)], maps[side].grid, *shift);
    }
    return maps;
}

/// Gives theirs the ids of the base, to which `ids` leads. What they added keeps its id, unless we added something
/// else under it.
IdMatch alignTheirs(Merging& merging, IdMatch ids, FreshIds& fresh)
{
    const Project& project = merging.options.project;
    const MapIndex base(merging.base);
    const PerSide<Map> placed = inOneFrame(merging, {inverted(ids.layers), inverted(ids.objects)});
    const MapIndex ours(placed[Side::Ours]);
    const MapIndex theirs(placed[Side::Theirs]);

    alignAddedLayers(base, ours, theirs, ids, fresh);
    alignTwinsWithoutIds(base, ours, theirs.map, ids);
    const auto ourTargets = linkTargets(merging.ours, project);
    const auto oldTargets = linkTargets(merging.base, project);
    std::unordered_multimap<ObjectId, ObjectId> twinsLinkingTo;
    std::vector<ObjectId> renumbered;
    const auto giveNewId = [&](ObjectId id) {
        ids.objects[id] = ObjectId{fresh.object++};
        renumbered.push_back(id);
    };
    theirs.map.forEachObject([&](const Layer& layer, const Object& object) {
        if (!ids.objects.emplace(object.id, object.id).second)
            return;
        const auto rival = ours.place(object.id);
        if (!base.place(object.id).object && rival.object && !(object.storedId && rival.object->storedId) &&
            rival.layer == ids.layers.at(layer.id) && alike(*rival.object, object)) {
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
    const Words::InEnglish keysAreNotShown;
    for (const Map* map : {&merging.base, &merging.ours, &merging.theirs})
        fresh.cover(*map);
    Matched toOurs =
        matchWithDoubts(merging.base, merging.ours, stakesOf(merging.base, merging.theirs, merging.options.project));
    Matched toTheirs =
        matchWithDoubts(merging.base, merging.theirs, stakesOf(merging.base, merging.ours, merging.options.project));
    if (!merging.options.alwaysKeepOurBytes && merging.carrier == Side::Theirs)
        takeTheirIds(merging, toOurs.ids, toTheirs.ids, fresh);
    const IdMatch base = alignBase(merging, std::move(toOurs.ids), fresh);

    merging.doubts = {{std::move(toOurs.doubts), std::move(toTheirs.doubts)}};
    for (Doubts& doubts : merging.doubts.both) {
        followOn(doubts.layers, base.layers);
        followOn(doubts.objects, base.objects);
    }
    IdMatch theirs{inverted(toTheirs.ids.layers), inverted(toTheirs.ids.objects)};
    followOn(theirs.layers, base.layers);
    followOn(theirs.objects, base.objects);
    return alignTheirs(merging, std::move(theirs), fresh);
}

} // namespace sightline::diffing
