#include "core/store/saving.h"

#include "core/io/project_file.h"
#include "core/io/staged_writes.h"
#include "core/io/world_file.h"
#include "core/store/store.h"

#include <algorithm>

namespace sightline {
namespace {

Result<Problems> writeContent(const FileWrite& write, FileUpdate& update)
{
    const auto noWarnings = [] { return Problems(); };
    if (const auto* map = std::get_if<Shared<Map>>(&write.content))
        return saveMap(**map, update);
    if (const auto* tileset = std::get_if<Shared<Tileset>>(&write.content))
        return saveTileset(**tileset, update);
    if (const auto* project = std::get_if<Shared<Project>>(&write.content))
        return saveProject(**project, *std::get<Shared<Project>>(write.saved), update).map(noWarnings);
    if (const auto* world = std::get_if<Shared<World>>(&write.content))
        return worldText(**world, update.file())
            .and_then([&](const std::string& text) { return update.write(text); })
            .map(noWarnings);
    return saveTemplate(*std::get<std::shared_ptr<const Template>>(write.content), update);
}

} // namespace

void writeFiles(Save& save)
{
    std::vector<StagedWrite> staged;
    for (const FileWrite& write : save.writes) {
        // A project may go to another file than it came from.
        const auto* project = std::get_if<Shared<Project>>(&write.content);
        const std::filesystem::path file = project ? projectFileToSave(**project, write.path) : write.path;
        staged.push_back({file, FileVersion{file == write.path ? write.seen : stampOf(file)},
                          std::bind_front(writeContent, std::cref(write)), write.isOptional});
    }
    save.outcome = writeTogether(staged);
    for (std::size_t index = 0; index < staged.size(); ++index) {
        save.writes[index].path = staged[index].file;
        save.writes[index].written = staged[index].written;
    }
}

std::vector<FileId> Store::filesToSave(FileId owner) const
{
    const FileId own = ownFileOf(owner);
    std::vector<FileId> files;
    for (const FileId id : filesSavedWith(owner)) {
        if (id != own && m_files[id].isModified() && !m_files[id].path.empty())
            files.push_back(id);
    }
    std::stable_partition(files.begin(), files.end(), [&](FileId id) { return m_files[id].kind != FileKind::Map; });
    if (own == FileId::None)
        return files;
    // Embedding or exporting a tileset whose file cannot be written must be enough to get the map saved.
    std::set<FileId> needed;
    for (const TilesetRef& used : m_files[owner].map().tilesets)
        needed.insert(m_files.find(FileKind::Tileset, used.file.path()));
    const auto mustComeFirst = [&](FileId id) { return m_files[id].kind != FileKind::Tileset || needed.contains(id); };
    files.insert(std::stable_partition(files.begin(), files.end(), mustComeFirst), own);
    return files;
}

std::vector<FileId> Store::otherEditsSavedWith(FileId owner) const
{
    std::vector<FileId> maps = filesToSave(owner);
    std::erase_if(maps, [&](FileId id) {
        const auto isItsOwn = [owner](const UnsavedChange& change) {
            return change.author != owner && change.jointStep == 0;
        };
        return id == owner || m_files[id].kind != FileKind::Map || std::ranges::none_of(m_files[id].unsaved, isItsOwn);
    });
    return maps;
}

Result<Save> Store::planSave(FileId owner, const std::filesystem::path& target)
{
    endTransactions();
    const FileId own = ownFileOf(owner);
    std::filesystem::path path = own == FileId::None ? std::filesystem::path() : m_files[own].path;
    const FileId there =
        target.empty() || own == FileId::None ? own : m_files.find(m_files[own].kind, normalPath(target));
    const bool moves = there != own;
    if (moves) {
        path = normalPath(target);
        if (there != FileId::None && m_files[there].kind == FileKind::Map && isNeeded(there))
            return failure(Words::tr("That file is open in another tab; close it there first."), path);
    }
    if (own != FileId::None && path.empty())
        return failure(Words::tr("The map has no file yet; choose one."));

    reloadChanged(owner);
    Save save{.owner = owner, .serial = m_serial};
    bool isPastOwn = false;
    for (const FileId id : filesToSave(owner)) {
        const HeldFile& file = m_files[id];
        const bool isOptional = std::exchange(isPastOwn, isPastOwn || id == own);
        if (moves && own == owner && id == m_files[own].project && leavesItsProject(own, path))
            continue;
        if (id == own && moves) {
            // The maps that use a tileset stay with it, so saving one under another name makes a copy.
            save.writes.push_back({own == owner ? id : FileId::None, path, file.now, file.saved, stampOf(path)});
            continue;
        }
        if (std::ranges::any_of(m_conflicts, [id](const Conflict& conflict) { return conflict.concerns(id); })) {
            return failure({.message = Words::tr("Not saved: first choose between your edits and the file's"),
                            .rule = std::string(conflictRule),
                            .file = file.path});
        }
        if (file.unreadable)
            return failure(
                {.message = file.unreadable->message, .rule = std::string(changedOutsideRule), .file = file.path});
        const FileStamp seen = file.unreadStamp.value_or(file.stamp);
        if (stampOf(file.path) != seen)
            return failure(Words::tr("another program is writing the file just now"), file.path);
        save.writes.push_back({id, file.path, file.now, file.saved, seen, isOptional});
    }
    m_serialOfLastSave = m_serial;
    for (const FileWrite& write : save.writes) {
        if (write.file != FileId::None)
            m_files[write.file].isBeingWritten = true;
    }
    return save;
}

void Store::noteWritten(const FileWrite& write, Serial serial)
{
    HeldFile& file = m_files[write.file];
    file.saved = isShared(file.now, write.content) ? write.content : m_files.linked(write.content);
    file.stamp = write.written.value_or(FileStamp());
    file.unreadStamp.reset();
    file.unreadable.reset();
    for (const UnsavedChange& change : file.unsaved)
        m_files.touched.insert(change.author);
    std::erase_if(file.unsaved, [serial](const UnsavedChange& change) { return change.serial <= serial; });
    forgetAuthorsIfSaved(write.file);
    dropConflictsOf(write.file);
    if (const auto* project = std::get_if<Shared<Project>>(&file.saved); project && (*project)->file != write.path) {
        for (Content* content : {&file.now, &file.saved})
            std::get<Shared<Project>>(*content).edit().file = write.path;
        m_files.rename(write.file, write.path);
    }
}

Result<Problems> Store::finishSave(Save save)
{
    for (const FileWrite& write : save.writes) {
        if (!holds(write.file))
            continue;
        m_files[write.file].isBeingWritten = false;
        if (!write.written)
            continue;
        noteWritten(write, save.serial);
        if (m_files[write.file].path == write.path)
            continue;
        if (const Status carried = moveMap(write.file, write.path); !carried && save.outcome)
            save.outcome->emplace_back(carried.error()).severity = Severity::Warning;
        if (const Status carried = moveToProjectAt(write.file, write.path); !carried)
            save.outcome = failure(carried.error());
    }
    // No save can write a map that has no file, so it answers from now on for what the owner did to it.
    for (const auto& [id, file] : m_files.all()) {
        if (save.outcome && file.kind == FileKind::Map && file.path.empty()) {
            for (UnsavedChange& change : m_files[id].unsaved)
                change.author = change.author == save.owner ? id : change.author;
        }
    }
    m_files.touched.insert(save.owner);
    releaseUnused();
    announce();
    return std::move(save.outcome);
}

Result<Problems> Store::save(FileId owner, const std::filesystem::path& target)
{
    return planSave(owner, target).and_then([this](Save planned) {
        writeFiles(planned);
        return finishSave(std::move(planned));
    });
}

void Store::allowOverwriting(const std::filesystem::path& file)
{
    for (const FileKind kind : {FileKind::Map, FileKind::Tileset, FileKind::Project, FileKind::World}) {
        if (const FileId id = m_files.find(kind, file); id != FileId::None) {
            m_files[id].unreadable.reset();
            m_files.touched.insert(id);
        }
    }
    announce();
}

bool Store::leavesItsProject(FileId map, const std::filesystem::path& path) const
{
    const HeldFile& project = m_files[m_files[map].project];
    return std::get<Shared<Project>>(project.now)->file.empty() && project.path.parent_path() != path.parent_path();
}

Status Store::moveToProjectAt(FileId map, const std::filesystem::path& path)
{
    const FileId old = m_files[map].project;
    const FileId id = leavesItsProject(map, path) ? holdProject(map, readProjectFor(path)) : old;
    if (id == old)
        return {};
    const HeldFile& joined = m_files[id];
    const Content before = joined.now;
    m_files.set(id, carryOver(m_files[old].saved, m_files[old].now, before, Winner::Change).content);
    noteUnsaved(map, {id, before, joined.now});
    discardChanges(old, map);
    m_history.editEach([&](Step& step, History::Direction) {
        for (FileChange& change : step.changes)
            change.file = step.owner == map && change.file == old ? id : change.file;
    });
    if (joined.now == before)
        return {};
    // The map's own save has succeeded by now, so a Save As that fails leaves the other project alone.
    Save save{.serial = m_serial, .writes = {{id, joined.path, joined.now, joined.saved, stampOf(joined.path)}}};
    writeFiles(save);
    return save.outcome.map([&](const Problems&) { noteWritten(save.writes.front(), save.serial); });
}

} // namespace sightline
