#include "core/base/words.h"
#include "core/diff/merge_tilesets.h"
#include "core/io/loaded_text.h"

namespace sightline {
namespace {

/// One side may have saved an old map with ids, and then what the other added needs them too.
void storeNewIds(Map& map)
{
    map.editEachLayer([](Layer& layer) {
        if (layer.storedId == LayerId::None)
            layer.storedId.reset();
    });
    ObjectIds lacking;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.storedId == ObjectId::None)
            lacking.push_back(object.id);
    });
    std::ranges::sort(lacking);
    map.editObjects(lacking, [](Object& object) { object.storedId.reset(); });
}

bool hasAllIds(const Map& map)
{
    bool all = true;
    map.forEachLayer([&](const Layer& layer) { all = all && !layer.storedId; });
    map.forEachObject([&](const Layer&, const Object& object) { all = all && !object.storedId; });
    return all;
}

} // namespace

Merged merge(Map base, Map ours, Map theirs, const MergeOptions& options)
{
    using namespace diffing;
    Merging merging{std::move(base), std::move(ours), std::move(theirs), options};
    chooseCarrier(merging);
    TilesetMerger tilesets(merging);

    FreshIds fresh;
    Merged result{.theirIds = alignIds(merging, fresh)};
    const Map carrier = merging.of(merging.carrier);
    ExtrasMerger extras(merging);
    alignBounds(merging);

    Map& map = result.map = merging.ours;
    const FieldMerger fields(merging.referee, aboutMap);
    fields.merge<MapSettings>(merging.base, map, merging.theirs);
    fields.merge(merging.base.compressionLevel, map.compressionLevel, merging.theirs.compressionLevel,
                 Words::tr("compression level"));
    map.layers = mergeLayers(merging, map.grid);
    tilesets.settle(map);
    adoptSource(map, carrier);
    if (!options.alwaysKeepOurBytes && statesNextIds(carrier) && !statesNextIds(merging.base) && hasAllIds(carrier))
        storeNewIds(map);

    FreshIds next{merging.theirs.nextLayerId, merging.theirs.nextObjectId};
    next.cover(map);
    for (const ObjectId target : linkTargets(map, options.project)) {
        if (number(target) < fresh.object)
            next.object = std::max(next.object, number(target) + 1);
    }
    map.nextLayerId = next.layer;
    map.nextObjectId = next.object;
    extras.carryInto(map);
    result.conflicts = std::move(merging.referee.conflicts);
    return result;
}

Tileset merge(const Tileset& base, Tileset ours, Tileset theirs, const MergeOptions& options, Changes& conflicts)
{
    diffing::Referee referee(options);
    Tileset merged = diffing::mergeTileset(referee, base, std::move(ours), std::move(theirs));
    std::ranges::move(referee.conflicts, std::back_inserter(conflicts));
    return merged;
}

Project merge(const Project& base, Project ours, const Project& theirs, const MergeOptions& options, Changes& conflicts)
{
    diffing::Referee referee(options);
    diffing::FieldMerger(referee, [](std::string_view words) {
        return Change{.subject = Change::Subject::Project, .description = Words::tr("Project: {}", words)};
    }).merge(base, ours, theirs);
    std::ranges::move(referee.conflicts, std::back_inserter(conflicts));
    std::unordered_set<int> taken;
    const auto makeUnique = [&](int& id) {
        if (taken.contains(id))
            id = ours.nextTypeId();
        taken.insert(id);
    };
    for (CustomClass& type : ours.classes)
        makeUnique(type.id);
    for (CustomEnum& type : ours.enums)
        makeUnique(type.id);
    return ours;
}

} // namespace sightline
