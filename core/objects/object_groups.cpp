#include "core/objects/object_groups.h"

#include "core/model/resolve.h"
#include "core/objects/free_names.h"

#include <unordered_map>

namespace sightline {
namespace {

/// Each regrouped object costs a pass over its layer's groups, so past this many in one edit they are made afresh.
constexpr int mostRegrouped = 16;

/// Writes into `key`, whose memory serves again for the next object.
void writeGroupKey(const Map& map, const Object& object, std::string& key)
{
    key.assign(withoutNumber(object.name)).append(1, '\0').append(classOf(map, object));
    // What has no words to go by is told apart by its picture or shape.
    if (key.size() == 1)
        key.append(1, '\0').append(std::to_string(withoutFlips(object.gid))).append(1, static_cast<char>(object.shape));
}

ObjectGroup emptyGroupFor(const Map& map, const Object& object, const std::string& key)
{
    const std::string stem = withoutNumber(object.name);
    return {stem.empty() ? classOf(map, object) : stem, key};
}

std::vector<ObjectGroup> groupAfresh(const Map& map, const ObjectLayer& content)
{
    std::vector<ObjectGroup> groups;
    std::unordered_map<std::string, std::size_t> known;
    std::string key;
    for (std::uint32_t place = 0; const Object& object : content.objects) {
        writeGroupKey(map, object, key);
        const auto [found, isNew] = known.try_emplace(key, groups.size());
        if (isNew)
            groups.push_back(emptyGroupFor(map, object, key));
        groups[found->second].members.push_back({place++, object.id});
    }
    return groups;
}

/// Takes the group of that key out of `groups`, or starts one like `object`.
ObjectGroup takeGroup(std::vector<ObjectGroup>& groups, const Map& map, const Object& object, const std::string& key)
{
    const auto found = std::ranges::find(groups, key, &ObjectGroup::key);
    if (found == groups.end())
        return emptyGroupFor(map, object, key);
    ObjectGroup group = std::move(*found);
    groups.erase(found);
    return group;
}

/// At the place that its first object gives it. An empty group is dropped.
void putGroup(std::vector<ObjectGroup>& groups, ObjectGroup group)
{
    if (group.members.empty())
        return;
    const auto firstPlace = [](const ObjectGroup& each) { return each.members.front().place; };
    const auto place = std::ranges::lower_bound(groups, firstPlace(group), {}, firstPlace);
    groups.insert(place, std::move(group));
}

/// Moves an object that has kept its place from the group of `oldKey` to that of `newKey`. False if it was not there,
/// and then `groups` is to be thrown away.
bool regroup(std::vector<ObjectGroup>& groups, const Map& map, const Object& object, const std::string& oldKey,
             const std::string& newKey)
{
    ObjectGroup from = takeGroup(groups, map, object, oldKey);
    const auto leaving = std::ranges::find(from.members, object.id, &ObjectGroup::Member::id);
    if (leaving == from.members.end())
        return false;
    ObjectGroup to = takeGroup(groups, map, object, newKey);
    to.members.insert(std::ranges::lower_bound(to.members, leaving->place, {}, &ObjectGroup::Member::place), *leaving);
    from.members.erase(leaving);
    putGroup(groups, std::move(from));
    putGroup(groups, std::move(to));
    return true;
}

} // namespace

const std::vector<ObjectGroup>& ObjectGroups::of(const Map& map, LayerId layer, const ObjectLayer& content)
{
    const auto [known, isNew] = m_known.try_emplace(layer);
    if (isNew)
        known->second = groupAfresh(map, content);
    return known->second;
}

bool ObjectGroups::follow(const Map& map, const ChangeSet& changes)
{
    // A tile lends its class to its objects.
    if (changes.tilesets || changes.layerTree) {
        m_known.clear();
        return true;
    }
    bool mayDiffer = !changes.reordered.empty();
    for (const LayerId layer : changes.reordered)
        m_known.erase(layer);
    std::string oldKey;
    std::string newKey;
    int regrouped = 0;
    for (const ChangeSet::ObjectChange& change : changes.objects) {
        if (!change.before || !change.after || change.layerBefore != change.layerAfter) {
            m_known.erase(change.layerBefore);
            m_known.erase(change.layerAfter);
            mayDiffer = true;
            continue;
        }
        const Object& before = *change.before;
        const Object& after = *change.after;
        if (before.name == after.name && before.gid == after.gid && before.shape == after.shape &&
            classOf(map, before) == classOf(map, after))
            continue;
        mayDiffer = true;
        const auto known = m_known.find(change.layerAfter);
        if (known == m_known.end())
            continue;
        writeGroupKey(map, before, oldKey);
        writeGroupKey(map, after, newKey);
        if (oldKey != newKey && (++regrouped > mostRegrouped || !regroup(known->second, map, after, oldKey, newKey)))
            m_known.erase(known);
    }
    return mayDiffer;
}

} // namespace sightline
