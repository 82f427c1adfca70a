#include "core/store/outside_changes.h"

#include "core/base/text.h"
#include "core/base/within_memory.h"
#include "core/diff/merger.h"
#include "core/io/loaded_text.h"
#include "core/io/project_file.h"
#include "core/io/world_file.h"
#include "core/store/next_version.h"
#include "core/store/store.h"

#include <algorithm>

namespace sightline {
namespace {

Status rereadMap(OutsideChange& change, const LoadOptions& options)
{
    const Map& saved = *std::get<Shared<Map>>(change.saved);
    auto bytes = readFile(change.path);
    if (bytes && mapText(saved, change.path) == *bytes)
        return {};
    const std::size_t size = bytes ? bytes->size() : 0;
    return std::move(bytes)
        .and_then([&](std::string text) {
            return parseNextVersion(std::move(text), change.path, options, saved, *std::get<Shared<Map>>(change.now));
        })
        .map([&](Loaded<Map> loaded) {
            Map& map = loaded.value;
            change.bytes = 2 * size + compare(map, {}).bytes;
            change.warnings = std::move(loaded.warnings);
            change.onDisk = Shared(std::move(map));
        });
}

Status rereadTileset(OutsideChange& change, const LoadOptions& options)
{
    const auto* saved = std::get_if<Shared<Tileset>>(&change.saved);
    if (const auto bytes = readFile(change.path); saved && bytes && tilesetText(**saved, change.path) == *bytes)
        return {};
    return loadTileset(change.path, options).map([&](Loaded<Tileset> loaded) {
        Shared<Tileset> tileset = std::move(loaded.value);
        markChangedSheet(tileset, change.path);
        change.onDisk = tileset;
    });
}

Status reread(OutsideChange& change, const LoadOptions& options, const ImageProbe& decodeImage)
{
    switch (change.kind) {
    case FileKind::Map:
        return rereadMap(change, options);
    case FileKind::Tileset:
        return rereadTileset(change, options);
    case FileKind::Template:
        return loadTemplate(change.path, options).map([&](Loaded<Template> loaded) {
            change.onDisk = std::make_shared<const Template>(std::move(loaded.value));
        });
    case FileKind::Project:
        return loadProject(change.path).map([&](Loaded<Project> loaded) {
            if (const Content project = Shared(std::move(loaded.value)); project != change.saved)
                change.onDisk = project;
        });
    case FileKind::World:
        return loadWorld(change.path).map([&](Loaded<World> loaded) {
            if (worldText(*std::get<Shared<World>>(change.saved), change.path) != *loaded.value.loaded)
                change.onDisk = Shared(std::move(loaded.value));
        });
    case FileKind::Image:
        if (Image image{.file = FileRef::to(change.path, change.path.parent_path())}; decodeImage) {
            return decodeImage(image).map([&](PixelSize size) {
                image.size = size;
                change.onDisk = Shared(image);
            });
        }
        break;
    case FileKind::Settings: // They are small, and are read when the changes are applied.
        break;
    }
    return {};
}

void mergeUnsavedEdits(OutsideChange& change, const Content& onDisk)
{
    change.merged = carryOver(change.saved, change.now, onDisk, Winner::Change, *change.project);
    if (!change.merged.conflicts.empty())
        change.ifFileWins = carryOver(change.saved, change.now, onDisk, Winner::Target, *change.project).content;
    if (change.kind == FileKind::Map && isShared(change.merged.content, onDisk))
        change.merged.ids = matchIds(*std::get<Shared<Map>>(change.now), *std::get<Shared<Map>>(onDisk));
}

} // namespace

bool Conflict::concerns(FileId file) const
{
    return std::ranges::count(yielding, file, &FileChange::file) > 0;
}

OutsideChanges readOutsideChanges(OutsideChanges changes, const StoreOptions& options)
{
    for (OutsideChange& change : changes) {
        if (!change.stamp.exists())
            continue;
        change.began = fileTimeNow();
        const Status read = withinMemory(change.path, [&] {
            return reread(change, options.loading, options.decodeImage).map([&] {
                if (change.onDisk)
                    mergeUnsavedEdits(change, *change.onDisk);
            });
        });
        if (!read) {
            change.onDisk.reset();
            change.unreadable = read.error();
            change.unreadable->file = change.path;
        }
    }
    return changes;
}

OutsideChanges Store::findOutsideChanges(std::optional<FileId> owner)
{
    findSettingsFiles();
    announce();
    std::set<FileId> wanted = owner ? filesSavedWith(*owner) : std::set<FileId>();
    if (owner && holds(*owner))
        wanted.insert(m_files[*owner].uses.begin(), m_files[*owner].uses.end());

    OutsideChanges changes;
    for (const auto& [id, file] : m_files.all()) {
        if (file.path.empty() || file.standsFor != FileId::None || file.isBeingWritten ||
            (owner && !wanted.contains(id)))
            continue;
        if (const FileStamp stamp = stampOf(file.path); stamp != file.unreadStamp.value_or(file.stamp)) {
            changes.push_back({id, file.kind, file.path, stamp, file.saved, file.now});
            if (file.kind == FileKind::Map)
                changes.back().project = std::get<Shared<Project>>(m_files[file.project].now);
        }
    }
    return changes;
}

void Store::applyOutsideChanges(OutsideChanges changes)
{
    endTransactions();
    // What was edited or written again meanwhile is found anew at the next look.
    std::erase_if(changes, [this](const OutsideChange& change) {
        if (!holds(change.file))
            return true;
        const HeldFile& file = m_files[change.file];
        return file.isBeingWritten || !isShared(file.now, change.now) || !isShared(file.saved, change.saved) ||
               stampOf(file.path) != change.stamp;
    });
    // Maps come last, so that they meet their tilesets and images as those are now.
    std::ranges::stable_sort(changes, std::greater(), &OutsideChange::kind);
    OutsideChanges news;
    for (OutsideChange& change : changes) {
        if (applyOutsideChange(change))
            news.push_back(std::move(change));
    }
    announce();
    if (!news.empty())
        reloaded.notify(news);
}

bool Store::applyOutsideChange(OutsideChange& change)
{
    const FileId id = change.file;
    if (change.kind == FileKind::Settings) {
        writeSettings(id);
        return false;
    }
    HeldFile& file = m_files[id];
    const bool staysUnread = change.unreadable || !change.stamp.exists();
    if (staysUnread || file.unreadStamp)
        m_files.touched.insert(id);
    file.unreadable = change.unreadable;
    file.unreadStamp = staysUnread ? std::optional(change.stamp) : std::nullopt;
    file.stamp = staysUnread ? file.stamp : change.stamp;
    if (!change.onDisk)
        return false;

    for (const FileId user : m_files.mapsUsing({id}))
        m_files.holdReferences(*change.onDisk, user, change.began);
    const Content before = file.now;
    const Content onDisk = m_files.linked(*change.onDisk);
    if (change.kind == FileKind::Template && isEqual(onDisk, file.saved))
        return false;
    // Discarding an edit must lead to what the file says now, not to what it said when the edit was made.
    for (UnsavedChange& edit : file.kind == FileKind::Map ? std::span<UnsavedChange>() : std::span(file.unsaved)) {
        for (Content* side : {&edit.before, &edit.after})
            *side = carryOver(file.saved, m_files.linked(*side), onDisk, Winner::Change).content;
    }
    file.saved = onDisk;
    const Content merged =
        isShared(change.merged.content, *change.onDisk) ? onDisk : m_files.linked(change.merged.content);
    const Content followed = m_documents.contains(id) ? followedMerge(id, merged) : merged;
    if (!isShared(followed, merged))
        m_files.holdReferences(followed, id, std::nullopt);
    m_files.set(id, followed);
    forgetAuthorsIfSaved(id);
    if (!isShared(followed, merged))
        noteUnsaved(id, {id, merged, followed});
    if (!change.merged.conflicts.empty())
        m_conflicts.push_back({change.merged.conflicts, {{id, file.now, change.ifFileWins}}});

    // A map's own reload can be undone, which leads back to the steps before it. It leaves redo alone.
    if (m_documents.contains(id)) {
        m_newIds[id] = std::move(change.merged.ids);
        m_history.add({.label = Words::tr("Reload {}", toUtf8(file.path.filename())),
                       .owner = id,
                       .changes = {{id, before, file.now}},
                       .bytes = change.bytes,
                       .serial = ++m_serial});
    }
    return true;
}

void Store::reloadChanged(std::optional<FileId> owner)
{
    endTransactions();
    applyOutsideChanges(readOutsideChanges(findOutsideChanges(owner), m_options));
}

Problems Store::unreadableFilesOf(FileId map) const
{
    Problems problems;
    const auto add = [&](FileId id) {
        if (const HeldFile& file = m_files[id]; file.unreadable && file.kind != FileKind::Settings)
            problems.push_back(*file.unreadable);
    };
    add(map);
    std::ranges::for_each(m_files[map].uses, add);
    return problems;
}

std::vector<const Conflict*> Store::conflictsIn(FileId owner) const
{
    const std::set<FileId> files = m_conflicts.empty() ? std::set<FileId>() : filesSavedWith(owner);
    std::vector<const Conflict*> found;
    for (const Conflict& conflict : m_conflicts) {
        if (std::ranges::any_of(files, [&](FileId id) { return conflict.concerns(id); }))
            found.push_back(&conflict);
    }
    return found;
}

void Store::addConflict(Conflict conflict)
{
    for (const FileChange& change : conflict.yielding)
        m_files.touched.insert(change.file);
    m_conflicts.push_back(std::move(conflict));
    announce();
}

void Store::dropConflictsOf(FileId file)
{
    for (Conflict& conflict : m_conflicts)
        std::erase_if(conflict.yielding, [file](const FileChange& change) { return change.file == file; });
    std::erase_if(m_conflicts, [](const Conflict& conflict) { return conflict.yielding.empty(); });
    m_files.touched.insert(file);
}

void Store::settleConflicts(FileId owner, Winner winner)
{
    endTransactions();
    std::vector<FileChange> yielding;
    for (const Conflict* conflict : conflictsIn(owner))
        std::ranges::copy(conflict->yielding, std::back_inserter(yielding));
    Transaction edit = begin(Words::tr("Take the File's Changes"), owner);
    for (const FileChange& change : yielding) {
        dropConflictsOf(change.file);
        if (winner == Winner::Target) {
            edit.replace(change.file, carryOver(m_files.linked(change.before), m_files.linked(change.after),
                                                m_files[change.file].now, Winner::Change)
                                          .content);
        }
    }
    edit.commit();
}

} // namespace sightline
