#include "core/edit/safety/journal.h"

#include "core/diff/diff.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// A file whose steps have outgrown its first by this much is written afresh, as one step.
constexpr std::size_t journalSlack = std::size_t{64} << 20;
/// With more objects than this to put into a layer, it is quicker to build its list anew.
constexpr std::size_t mostInsertions = 64;

const TileGrid* cellsOfLayer(const Map& map, LayerId id)
{
    const Layer* layer = map.findLayer(id);
    return layer && layer->as<TileLayer>() ? &layer->as<TileLayer>()->cells : nullptr;
}

std::vector<int> idsInOrder(const Layer& layer)
{
    std::vector<int> ids;
    for (const Object& object : layer.as<ObjectLayer>()->objects)
        ids.push_back(number(object.id));
    return ids;
}

/// An empty patch that names what differs between the two maps.
MapPatch namedChanges(const Map& before, const Map& after, const ChangeSet& changes)
{
    MapPatch patch;
    for (const ChangeSet::Cells& cells : changes.cells)
        patch.chunks[cells.layer] = cells.chunks;
    const auto addLayersOnlyIn = [&](const Map& map, const Map& other) {
        map.forEachLayer([&](const Layer& layer) {
            if (const auto* tiles = layer.as<TileLayer>(); tiles && !cellsOfLayer(other, layer.id))
                patch.chunks[layer.id] = tiles->cells.changedChunks({});
        });
    };
    if (changes.layerTree) {
        addLayersOnlyIn(before, after);
        addLayersOnlyIn(after, before);
    }
    for (const ChangeSet::ObjectChange& change : changes.objects)
        patch.objects.push_back(change.id);
    for (const LayerId layer : changes.reordered) {
        for (const int id :
             diffing::movedIds(idsInOrder(*before.findLayer(layer)), idsInOrder(*after.findLayer(layer))))
            patch.objects.push_back(ObjectId{id});
    }
    std::ranges::sort(patch.objects);
    patch.objects.erase(std::unique(patch.objects.begin(), patch.objects.end()), patch.objects.end());
    return patch;
}

/// Fills the patch with the parts of `map` that it names.
void fillPatch(MapPatch& patch, const Map& map, const std::set<fs::path>& heldTilesets)
{
    patch.parts = map;
    if (!patch.hasTilesets)
        patch.parts.tilesets.clear();
    for (std::size_t index = 0; index < patch.parts.tilesets.size(); ++index) {
        if (!map.tilesets[index].missing && heldTilesets.contains(map.tilesets[index].file.path()))
            patch.heldTilesets.push_back(index);
    }
    patch.parts.editEachLayer([&](Layer& layer) {
        auto* content = layer.as<ObjectLayer>();
        const ObjectList all = content ? std::exchange(content->objects, {}) : ObjectList();
        all.forEach(patch.objects, [&](const Object& object) { content->objects.append(object); });
        if (!content || content->objects.empty())
            return;
        auto wanted = content->objects.begin();
        std::size_t place = 0;
        for (auto object = all.begin(); wanted != content->objects.end(); ++object, ++place) {
            if (object->id == wanted->id) {
                patch.places.push_back(place);
                ++wanted;
            }
        }
    });
}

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
    std::span<const std::size_t> places = patch.places;
    state.map.editEachLayer([&](Layer& layer) {
        const Layer* old = before.findLayer(layer.id);
        if (auto* tiles = layer.as<TileLayer>()) {
            const TileGrid* kept = cellsOfLayer(before, layer.id);
            const TileGrid given = std::exchange(tiles->cells, kept ? *kept : TileGrid());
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

RecoveryHead headFor(const Map& saved, const fs::path& file, const FileStamp& stamp)
{
    RecoveryHead head{file, stamp};
    bool lacksIds = false;
    saved.forEachLayer([&](const Layer& layer) { head.layerIds.push_back(number(layer.id)); });
    saved.forEachObject([&](const Layer&, const Object& object) {
        head.objectIds.push_back(number(object.id));
        lacksIds = lacksIds || object.storedId;
    });
    if (!lacksIds)
        head.objectIds = {};
    return head;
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

std::optional<RecoveryStep> Journal::nextStep(Written& written, const Snapshot& now)
{
    const bool isFirst = written.bytes == 0;
    const ChangeSet changes = compare(written.last.map, now.map);
    const bool projectChanged = written.last.project != now.project;
    if (!isFirst && !changes.touchesMap() && !projectChanged)
        return std::nullopt;

    RecoveryStep step{.now = namedChanges(written.last.map, now.map, changes)};
    MapPatch saved{.hasTilesets = isFirst};
    step.now.hasTilesets = isFirst || changes.tilesets;
    for (const TilesetRef& reference : now.map.tilesets) {
        const auto isAsSaved = [&](const TilesetRef& old) {
            return old.file.path() == reference.file.path() && old.tileset == reference.tileset;
        };
        if (changes.tilesets && !reference.file.isEmpty() &&
            std::ranges::none_of(written.saved.map.tilesets, isAsSaved))
            saved.hasTilesets |= written.tilesets.insert(reference.file.path()).second;
    }
    for (const auto& layer : step.now.chunks) {
        written.bytes += layer.second.size() * sizeof(Chunk);
        for (const CellPos corner : layer.second) {
            if (written.chunks.emplace(layer.first, corner).second)
                saved.chunks[layer.first].push_back(corner);
        }
    }
    std::ranges::copy_if(step.now.objects, std::back_inserter(saved.objects),
                         [&](ObjectId id) { return written.objects.insert(id).second; });
    if (projectChanged) {
        step.now.project = *now.project;
        if (!std::exchange(written.project, true))
            saved.project = *written.saved.project;
    }

    fillPatch(step.now, now.map, written.tilesets);
    if (saved.hasTilesets || !saved.chunks.empty() || !saved.objects.empty() || saved.project) {
        fillPatch(saved, written.saved.map, written.tilesets);
        step.saved = std::move(saved);
    }
    written.bytes += changes.bytes;
    written.firstBytes = isFirst ? written.bytes : written.firstBytes;
    written.last = now;
    return step;
}

Status Journal::record(const Snapshot& saved, const Snapshot& now, const fs::path& mapFile, const FileStamp& stamp)
{
    // A map that was never saved is recorded as edits to an empty one.
    Snapshot base = saved;
    if (mapFile.empty()) {
        base = {};
        base.map.grid.tileSize = {1, 1};
    }
    // Until this step is in the file, the next one must start afresh.
    std::optional<Written> written = std::exchange(m_written, std::nullopt);
    const bool continues = written && written->head.file == mapFile && written->head.stamp == stamp &&
                           written->bytes < 2 * written->firstBytes + journalSlack && written->saved.map == base.map &&
                           written->saved.project == base.project;
    if (!continues)
        written = Written{.head = headFor(base.map, mapFile, stamp), .saved = base, .last = base};
    if (const auto step = nextStep(*written, now)) {
        const Status done = recoveryRecord(*step, written->head).and_then([&](const std::string& bytes) {
            return continues ? appendToFile(m_file, bytes) : writeFile(m_file, recoveryStart(written->head) + bytes);
        });
        if (!done)
            return continues ? record(saved, now, mapFile, stamp) : done;
    }
    m_written = std::move(written);
    return {};
}

void Journal::discard()
{
    m_written.reset();
    std::error_code absent;
    fs::remove(m_file, absent);
}

Changes summarize(const UnsavedWork& work)
{
    Divergence sides = replayAlone(work);
    if (work.head.file.empty()) {
        sides.base.map.grid = sides.edited.map.grid;
        sides.base.project = sides.edited.project;
    }
    Changes changes = diff(sides.base.map, sides.edited.map);
    std::ranges::move(diff(*sides.base.project, *sides.edited.project), std::back_inserter(changes));
    return changes;
}

Snapshot workAlone(const UnsavedWork& work)
{
    return replayAlone(work).edited;
}

Divergence divergenceOf(const UnsavedWork& work, const Snapshot& onDisk, const FileStamp& stamp)
{
    Snapshot start = onDisk;
    if (stamp == work.head.stamp)
        takeRecordedIds(start.map, work.head);
    // To a merge, whatever the base lacks and the edits lack too is just the file's own.
    Divergence sides = stamp == work.head.stamp ? replay(work, start) : replayAlone(work, onDisk.project);
    sides.onDisk = onDisk;
    sides.edited.settings = onDisk.settings;
    // A recorded project is only its types.
    for (Snapshot* side : {&sides.base, &sides.edited}) {
        if (!side->project.sharesWith(onDisk.project)) {
            side->project.edit().file = onDisk.project->file;
            side->project.edit().folders = onDisk.project->folders;
        }
    }
    return sides;
}

} // namespace sightline
