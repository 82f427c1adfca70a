#include "core/recovery/journal.h"

#include "core/base/words.h"
#include "core/diff/order.h"
#include "core/io/loaded_text.h"

#include <fstream>
#include <utility>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// A file whose steps have outgrown its first by this much is written afresh, as one step.
constexpr std::size_t journalSlack = std::size_t{64} << 20;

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

template <typename T>
void sortWithoutRepeats(std::vector<T>& items)
{
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Whether an external tileset differs from the saved map's, or if that lacks it, from what was loaded.
bool hasUnsavedEdits(const TilesetRef& used, const Map& saved)
{
    if (!used.isExternal())
        return false;
    if (const TilesetRef* old = saved.tilesetFrom(used.file.path()))
        return old->tileset != used.tileset;
    const Tileset* loaded = asLoaded(*used.tileset);
    return !loaded || *loaded != *used.tileset;
}

/// An empty patch that names what differs between the two maps.
MapPatch namedChanges(const Map& before, const Map& after, const ChangeSet& changes)
{
    MapPatch patch;
    for (const ChangeSet::Cells& cells : changes.cells)
        patch.chunks[cells.layer] = cells.chunks;
    // A merge can tell how far a resize moved things only from whole maps.
    const bool isWhole = diffing::isResized(before.grid, after.grid);
    const auto addWholeLayers = [&](const Map& map, const Map& other) {
        map.forEachLayer([&](const Layer& layer) {
            const auto* tiles = layer.as<TileLayer>();
            if (!tiles || (!isWhole && cellsOfLayer(other, layer.id)))
                return;
            std::vector<CellPos>& chunks = patch.chunks[layer.id];
            std::ranges::copy(tiles->cells.changedChunks({}), std::back_inserter(chunks));
            sortWithoutRepeats(chunks);
        });
    };
    if (changes.layerTree || isWhole) {
        addWholeLayers(before, after);
        addWholeLayers(after, before);
    }
    if (isWhole)
        after.forEachObject([&](const Layer&, const Object& object) { patch.objects.push_back(object.id); });
    for (const ChangeSet::ObjectChange& change : changes.objects)
        patch.objects.push_back(change.id);
    for (const LayerId layer : changes.reordered) {
        for (const int id :
             diffing::movedIds(idsInOrder(*before.findLayer(layer)), idsInOrder(*after.findLayer(layer))))
            patch.objects.push_back(ObjectId{id});
    }
    sortWithoutRepeats(patch.objects);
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

Status writeUnsynced(const fs::path& file, std::string_view bytes, std::ios::openmode mode)
{
    if (mode == std::ios::app && !isRegularFile(file))
        return failure(Words::tr("the file is gone"), file);
    std::ofstream out(file, mode | std::ios::binary);
    if (!out.write(bytes.data(), std::ssize(bytes)).flush())
        return failure(Words::tr("cannot write the file: {}", std::generic_category().message(errno)), file);
    return {};
}

fs::path draftOfJournal(fs::path file)
{
    return file += ".new";
}

Status replaceUnsynced(const fs::path& file, std::string_view bytes)
{
    const fs::path draft = draftOfJournal(file);
    Status written = writeUnsynced(draft, bytes, std::ios::trunc);
    std::error_code error;
    if (written)
        fs::rename(draft, file, error);
    if (error)
        written = failure(Words::tr("cannot write the file: {}", error.message()), file);
    if (!written)
        fs::remove(draft, error);
    return written;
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

} // namespace

std::optional<RecoveryStep> Journal::nextStep(Written& written, const Snapshot& now)
{
    const bool isFirst = written.bytes == 0;
    const ChangeSet changes = compare(written.last.map, now.map);
    const bool projectChanged = written.last.project != now.project;
    const bool settingsChanged = written.head.file.empty() && (isFirst || written.last.settings != now.settings);
    if (!isFirst && !changes.touchesMap() && !projectChanged && !settingsChanged)
        return std::nullopt;

    RecoveryStep step{.now = namedChanges(written.last.map, now.map, changes)};
    MapPatch saved{.hasTilesets = isFirst};
    step.now.hasTilesets = isFirst || changes.tilesets;
    for (const TilesetRef& reference : now.map.tilesets) {
        if (changes.tilesets && hasUnsavedEdits(reference, written.saved.map))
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
    if (settingsChanged)
        step.now.settings = *now.settings;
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
        base.map = {};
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
            return continues ? writeUnsynced(m_file, bytes, std::ios::app)
                             : replaceUnsynced(m_file, recoveryStart(written->head) + bytes);
        });
        if (!done)
            return continues ? record(saved, now, mapFile, stamp) : done;
    }
    m_written = std::move(written);
    return {};
}

void Journal::sync() const
{
    std::ignore = appendToFile(m_file, {}); // It may have been discarded since.
}

void Journal::discard()
{
    m_written.reset();
    std::error_code absent;
    fs::remove(m_file, absent);
    fs::remove(draftOfJournal(m_file), absent);
}

} // namespace sightline
