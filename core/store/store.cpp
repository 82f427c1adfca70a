#include "core/store/store.h"

#include "core/base/jobs.h"
#include "core/io/settings_file.h"
#include "core/store/document.h"

#include <algorithm>

namespace sightline {

Store::Store(StoreOptions options) : m_options(std::move(options)) {}

Store::~Store()
{
    for (const auto& transaction : m_transactions)
        transaction->store = nullptr;
}

FileId Store::open(const ReadFile& read)
{
    if (const FileId held = m_files.find(FileKind::Map, read.file); held != FileId::None)
        return held;
    const FileId id = m_files.add(FileKind::Map, read.file, read.map, read.isTileset ? FileStamp() : read.stamp);
    holdProject(id, read.project);
    useSettingsFile(id, settingsPathFor(read.file));
    m_files.holdReferences(read.map, id, read.began);
    HeldFile& map = m_files[id];
    map.now = map.saved = m_files.linked(map.now);
    map.settingsWhenOpened = map.applied.value;
    map.standsFor = read.isTileset ? m_files.find(FileKind::Tileset, read.file) : FileId::None;
    announce();
    return id;
}

Result<FileId> Store::open(const std::filesystem::path& file)
{
    if (const FileId held = m_files.find(FileKind::Map, normalPath(file)); held != FileId::None)
        return held;
    return readToOpen(file, m_options.loading).map([this](const ReadFile& read) { return open(read); });
}

Result<std::vector<FileId>> Store::openAll(std::span<const std::filesystem::path> files)
{
    std::vector<FileId> ids;
    std::vector<std::size_t> unread;
    std::map<std::filesystem::path, ReadProject> projects;
    for (const std::filesystem::path& file : files) {
        if (ids.emplace_back(m_files.find(FileKind::Map, normalPath(file))) != FileId::None)
            continue;
        unread.push_back(ids.size() - 1);
        if (!projects.contains(file.parent_path()))
            projects.emplace(file.parent_path(), readProjectFor(file));
    }
    std::vector<Result<ReadFile>> read(unread.size());
    const LoadOptions options = shareReferences(m_options.loading);
    parallelFor(unread.size(), [&](std::size_t index) {
        const std::filesystem::path& file = files[unread[index]];
        read[index] = readToOpen(file, options, &projects.at(file.parent_path()));
    });
    for (std::size_t index = 0; index < unread.size(); ++index) {
        if (!read[index])
            return failure(read[index].error());
        ids[unread[index]] = open(*read[index]);
    }
    return ids;
}

FileId Store::add(Snapshot start, const std::filesystem::path& file)
{
    const Content content = Shared(std::move(start.map));
    const FileId id = m_files.add(FileKind::Map, file, content, file.empty() ? FileStamp() : stampOf(file));
    HeldFile& map = m_files[id];
    map.project = m_files.add(FileKind::Project, {}, start.project, {});
    map.settings = m_files.add(FileKind::Settings, {}, {}, {});
    HeldFile& settings = m_files[map.settings];
    settings.now = settings.saved = Shared(settingsText(*start.settings, pathOrStandIn(map), pathOrStandIn(settings)));
    map.applied.value = start.settings;
    map.uses = {map.project, map.settings};
    m_files.holdReferences(content, id, std::nullopt);
    map.now = map.saved = m_files.linked(content);
    announce();
    return id;
}

FileId Store::holdProject(FileId map, const ReadProject& read)
{
    FileId id = m_files.find(FileKind::Project, read.file);
    if (id == FileId::None)
        id = m_files.add(FileKind::Project, read.file, Shared(read.loaded.value), read.stamp);
    m_files[map].project = id;
    m_files[map].uses.insert(id);
    m_files.touched.insert(map);
    return id;
}

Snapshot Store::snapshot(FileId map) const
{
    const HeldFile& held = m_files[map];
    return {held.map(), held.applied.value, std::get<Shared<Project>>(m_files[held.project].now)};
}

Snapshot Store::savedSnapshot(FileId map) const
{
    const HeldFile& held = m_files[map];
    Snapshot saved{*std::get<Shared<Map>>(held.saved), held.applied.value,
                   std::get<Shared<Project>>(m_files[held.project].saved)};
    for (TilesetRef& used : saved.map.tilesets) {
        if (const FileId id = m_files.find(FileKind::Tileset, used.file.path());
            used.isExternal() && id != FileId::None)
            used.tileset = std::get<Shared<Tileset>>(m_files[id].saved);
    }
    return saved;
}

FileId Store::ownFileOf(FileId map) const
{
    return holds(map) && m_files[map].standsFor != FileId::None ? m_files[map].standsFor : map;
}

std::set<FileId> Store::filesSavedWith(FileId owner) const
{
    std::set<FileId> files;
    for (const auto& [id, file] : m_files.all()) {
        if (file.wasEditedFrom(owner) && file.standsFor == FileId::None)
            files.insert(id);
    }
    if (holds(owner)) {
        files.insert({ownFileOf(owner), m_files[owner].project});
        for (const TilesetRef& used : m_files[owner].map().tilesets)
            files.insert(m_files.find(FileKind::Tileset, used.file.path()));
    }
    files.erase(FileId::None);
    for (std::size_t count = 0; std::exchange(count, files.size()) != files.size();) {
        std::set<Serial> steps;
        for (const FileId id : files)
            std::ranges::transform(m_files[id].unsaved, std::inserter(steps, steps.end()), &UnsavedChange::jointStep);
        steps.erase(0);
        const auto isPartOfOne = [&](const UnsavedChange& change) { return steps.contains(change.jointStep); };
        for (const auto& [id, file] : m_files.all()) {
            if (file.standsFor == FileId::None && std::ranges::any_of(file.unsaved, isPartOfOne))
                files.insert(id);
        }
    }
    return files;
}

bool Store::hasEditedModifiedFiles(FileId owner) const
{
    return std::ranges::any_of(m_files.all(), [owner](const auto& entry) {
        return entry.second.wasEditedFrom(owner) && entry.second.standsFor == FileId::None && entry.second.isModified();
    });
}

bool Store::hasUnsavedEdits(FileId owner) const
{
    return (holds(owner) && m_files[owner].path.empty()) || hasEditedModifiedFiles(owner);
}

bool Store::isModified(FileId map) const
{
    return m_files[ownFileOf(map)].isModified() || hasEditedModifiedFiles(map);
}

Transaction Store::begin(std::string label, FileId owner)
{
    if (!m_transactions.empty() && m_transactions.back()->isPaused)
        Transaction(m_transactions.back()).commit();
    return Transaction(m_transactions.emplace_back(std::make_shared<Transaction::State>(
        Transaction::State{.store = this, .label = std::move(label), .owner = owner})));
}

bool Store::isMidTransactionOf(FileId owner) const
{
    return isMidTransaction() && m_transactions.front()->owner == owner;
}

void Store::endTransactions()
{
    while (!m_transactions.empty()) {
        Transaction last(m_transactions.back());
        if (m_transactions.back()->isPaused)
            last.commit();
    }
}

void Store::announce(KnownChanges known)
{
    const std::set<FileId> touched = std::exchange(m_files.touched, {});
    const std::map<FileId, IdMatch> newIds = std::exchange(m_newIds, {});
    std::set<FileId> maps = std::exchange(m_files.removedMaps, {});
    if (!touched.empty())
        std::ranges::copy(m_files.mapsUsing(touched), std::inserter(maps, maps.end()));
    // Whoever edited a file that they do not use, such as a closed map, hears of it too.
    for (const FileId id : touched) {
        for (const UnsavedChange& change : holds(id) ? std::span(m_files[id].unsaved) : std::span<UnsavedChange>())
            maps.insert(change.author);
    }
    maps.erase(FileId::None);
    m_unsettledMaps.insert(maps.begin(), maps.end());

    // A listener may close a map, so each is looked up when its turn comes.
    const auto documentOf = [this](FileId map) { return m_documents.contains(map) ? m_documents.at(map) : nullptr; };
    if (Document* edited = documentOf(known.map))
        edited->catchUp(known.changes, nullptr);
    for (const FileId map : maps) {
        if (Document* document = documentOf(map))
            document->catchUp(nullptr, newIds.contains(map) ? &newIds.at(map) : nullptr);
        mapChanged.notify(map);
    }
    if (isMidTransaction())
        return;
    for (const FileId map : std::exchange(m_unsettledMaps, {})) {
        if (const Document* document = documentOf(map))
            document->historyChanged.notify();
    }
}

void Store::close(FileId map)
{
    endTransactions();
    m_documents.erase(map);
    discard(map);
}

void Store::discard(FileId owner)
{
    endTransactions();
    m_history.forget(owner);
    for (const auto& entry : m_files.all())
        discardChanges(entry.first, owner);
    m_files.touched.insert(owner);
    releaseUnused();
    announce();
}

bool Store::isNeeded(FileId file) const
{
    const HeldFile& held = m_files[file];
    return m_documents.contains(file) || held.isBeingWritten || (!held.unsaved.empty() && held.isModified()) ||
           m_history.touches(file);
}

void Store::releaseUnused()
{
    if (isMidTransaction())
        return;
    std::set<FileId> kept;
    for (const auto& [id, file] : m_files.all()) {
        if (file.kind != FileKind::Image && isNeeded(id)) {
            kept.insert(id);
            kept.insert(file.uses.begin(), file.uses.end());
        }
    }
    std::vector<FileId> unused;
    for (const auto& entry : m_files.all()) {
        if (!kept.contains(entry.first))
            unused.push_back(entry.first);
    }
    for (const FileId id : unused)
        dropConflictsOf(id);
    m_files.remove(unused);
}

} // namespace sightline
