#include "core/base/words.h"
#include "core/diff/merger.h"

namespace sightline {

Merged merge(Map base, Map ours, Map theirs, const MergeOptions& options)
{
    using namespace diffing;
    Merging merging{std::move(base), std::move(ours), std::move(theirs), options, FieldMerger(options), {}};
    const std::vector<MergedTileset> tilesets = mergeTilesets(merging);

    FreshIds fresh;
    Merged result{.theirIds = alignIds(merging, fresh)};
    const Map carrier = merging.of(chooseBytes(merging));
    alignBounds(merging);

    Map& map = result.map = merging.ours;
    merging.report(Change::Subject::Map, Words::tr("Map"),
                   merging.fields.merge<MapSettings>(merging.base, map, merging.theirs));
    map.compressionLevel =
        merging.fields.pick(merging.base.compressionLevel, map.compressionLevel, merging.theirs.compressionLevel);
    map.layers = mergeLayers(merging, map.grid);
    settleTilesets(merging, tilesets, map);
    adoptSource(map, carrier);

    FreshIds next{merging.theirs.nextLayerId, merging.theirs.nextObjectId};
    next.cover(map);
    for (const ObjectId target : linkTargets(map, options.project)) {
        if (number(target) < fresh.object)
            next.object = std::max(next.object, number(target) + 1);
    }
    map.nextLayerId = next.layer;
    map.nextObjectId = next.object;
    result.conflicts = std::move(merging.conflicts);
    return result;
}

Tileset merge(const Tileset& base, Tileset ours, Tileset theirs, const MergeOptions& options, Changes& conflicts)
{
    // A collection's count follows from its tiles, so it cannot clash.
    if (theirs.isCollection())
        theirs.tileCount = base.tileCount;
    const std::size_t tilesBefore = ours.tiles.size();
    const std::string title = diffing::titleOf(ours);
    for (const std::string& clash : diffing::FieldMerger(options).merge(base, ours, theirs))
        conflicts.push_back({.subject = Change::Subject::Tileset, .description = fmt::format("{}: {}", title, clash)});
    if (ours.isCollection() && ours.tiles.size() != tilesBefore)
        ours.recount();
    return ours;
}

Project merge(const Project& base, Project ours, const Project& theirs, const MergeOptions& options, Changes& conflicts)
{
    for (const std::string& clash : diffing::FieldMerger(options).merge(base, ours, theirs))
        conflicts.push_back({.subject = Change::Subject::Project, .description = Words::tr("Project: {}", clash)});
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
