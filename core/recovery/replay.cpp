#include "core/diff/diff.h"
#include "core/recovery/journal.h"

#include <utility>

namespace sightline {
namespace {

/// With more objects than this to put into a layer, it is quicker to build its list anew.
constexpr std::size_t mostInsertions = 64;

void insertAtPlaces(ObjectList& objects, const ObjectList& given, std::span<const std::size_t> places)
{
    auto place = places.begin();
    if (given.size() <= mostInsertions) {
        for (const Object& object : given)
            objects.insert(*place++, object);
        return;
    }
    const ObjectList others = std::exchange(objects, {});
    auto other = others.begin();
    for (const Object& object : given) {
        for (const std::size_t until = *place++; objects.size() < until && other != others.end(); ++other)
            objects.append(*other);
        objects.append(object);
    }
    for (; other != others.end(); ++other)
        objects.append(*other);
}

void applyPatch(Snapshot& state, const MapPatch& patch)
{
    const Map before = std::exchange(state.map, patch.parts);
    state.map.source = before.source;
    if (!patch.hasTilesets)
        state.map.tilesets = before.tilesets;
    if (patch.project)
        state.project = *patch.project;
    if (patch.settings)
        state.settings = *patch.settings;
    std::span<const std::size_t> places = patch.places;
    state.map.editEachLayer([&](Layer& layer) {
        const Layer* old = before.findLayer(layer.id);
        if (auto* tiles = layer.as<TileLayer>()) {
            const TileLayer* kept = old ? old->as<TileLayer>() : nullptr;
            const TileGrid given = std::exchange(tiles->cells, kept ? kept->cells : TileGrid());
            for (const CellPos corner : patch.chunks.at(layer.id))
                tiles->cells.setChunk(corner, diffing::chunkOrBlank(given, corner));
        } else if (auto* content = layer.as<ObjectLayer>()) {
            const ObjectLayer* kept = old ? old->as<ObjectLayer>() : nullptr;
            const ObjectList given = std::exchange(content->objects, kept ? kept->objects : ObjectList());
            content->objects.take(patch.objects);
            insertAtPlaces(content->objects, given, places);
            places = places.subspan(given.size());
        }
    });
}

/// Replays the steps on `start`, which is the map's file or else nothing. `onDisk` is left empty.
Divergence replay(const UnsavedWork& work, const Snapshot& start)
{
    Divergence sides{.base = start, .edited = start};
    for (const RecoveryStep& step : work.steps) {
        if (step.saved)
            applyPatch(sides.base, *step.saved);
        applyPatch(sides.edited, step.now);
    }
    return sides;
}

/// Only the parts that were edited. Without the other objects their order cannot be known, so both sides get the same.
Divergence replayAlone(const UnsavedWork& work, const Shared<Project>& project = {})
{
    Divergence sides = replay(work, {.project = project});
    if (work.head.file.empty())
        return sides;
    for (Snapshot* side : {&sides.base, &sides.edited}) {
        side->map.editEachLayer([](Layer& layer) {
            auto* content = layer.as<ObjectLayer>();
            if (!content)
                return;
            std::vector<Object> objects(content->objects.begin(), content->objects.end());
            std::ranges::sort(objects, {}, &Object::id);
            content->objects = {};
            for (Object& object : objects)
                content->objects.append(std::move(object));
        });
    }
    return sides;
}

/// Gives a map that was loaded afresh the ids that it had when the work was done on it.
void takeRecordedIds(Map& map, const RecoveryHead& head)
{
    IdMatch ids;
    map.forEachLayer([&](const Layer& layer) {
        if (const std::size_t index = ids.layers.size(); index < head.layerIds.size())
            ids.layers.emplace(layer.id, LayerId{head.layerIds[index]});
    });
    map.forEachObject([&](const Layer&, const Object& object) {
        if (const std::size_t index = ids.objects.size(); index < head.objectIds.size())
            ids.objects.emplace(object.id, ObjectId{head.objectIds[index]});
    });
    renumber(map, ids);
}

} // namespace

Changes summarize(const UnsavedWork& work)
{
    Divergence sides = replayAlone(work);
    if (work.head.file.empty())
        sides.base.map.grid = sides.edited.map.grid;
    Changes changes = diff(sides.base.map, sides.edited.map);
    std::ranges::move(diff(*sides.base.project, *sides.edited.project), std::back_inserter(changes));
    return changes;
}

Combined workAlone(const UnsavedWork& work)
{
    const Divergence sides = replayAlone(work);
    return {.state = sides.edited, .onDisk = {.project = sides.base.project}};
}

Divergence divergenceOf(const UnsavedWork& work, const Snapshot& onDisk, const FileStamp& stamp)
{
    Snapshot start = onDisk;
    if (stamp.isSameWriteAs(work.head.stamp))
        takeRecordedIds(start.map, work.head);
    // To a merge, whatever the base lacks and the edits lack too is just the file's own.
    Divergence sides = stamp.isSameWriteAs(work.head.stamp) ? replay(work, start) : replayAlone(work, onDisk.project);
    sides.onDisk = onDisk;
    sides.edited.settings = onDisk.settings;
    // A merge that could not follow the file's resize would fall back on the base, which is only a few parts here.
    if (const Grid& grid = onDisk.map.grid; diffing::isResized(sides.base.map.grid, grid) &&
                                            !diffing::isResized(sides.base.map.grid, sides.edited.map.grid)) {
        const CellPos shift = diffing::findShift(sides.base.map, onDisk.map).value_or(CellPos());
        diffing::reframe(sides.base.map, grid, shift);
        diffing::reframe(sides.edited.map, grid, shift);
    }
    // A recorded project is only its types.
    for (Snapshot* side : {&sides.base, &sides.edited}) {
        if (!side->project.sharesWith(onDisk.project)) {
            side->project.edit().file = onDisk.project->file;
            side->project.edit().folders = onDisk.project->folders;
        }
    }
    return sides;
}

Combined restoreWork(const UnsavedWork& work, const Snapshot& saved, const FileStamp& stamp, const Snapshot& now)
{
    Combined restored = combine(divergenceOf(work, saved, stamp));
    if (now.map != saved.map || now.project != saved.project)
        restored = combineOnto(now, std::move(restored));
    restored.state.settings = restored.yielded.settings = now.settings;
    restored.ids = matchIds(now.map, restored.state.map);
    return restored;
}

bool wasResizedSince(const UnsavedWork& work, const Map& saved)
{
    const auto& first = work.steps.front().saved;
    return first && diffing::isResized(first->parts.grid, saved.grid);
}

} // namespace sightline
