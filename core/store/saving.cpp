#include "core/store/saving.h"

#include "core/base/within_memory.h"
#include "core/io/project_file.h"
#include "core/store/store.h"

#include <algorithm>

namespace sightline {
namespace {

Result<Problems> writeOneFile(FileWrite& write)
{
    if (const auto* map = std::get_if<Shared<Map>>(&write.content))
        return saveMap(**map, write.path);
    if (const auto* tileset = std::get_if<Shared<Tileset>>(&write.content))
        return saveTileset(**tileset, write.path);
    return saveProject(*std::get<Shared<Project>>(write.content), *std::get<Shared<Project>>(write.saved), write.path)
        .map([&](const std::filesystem::path& written) {
            write.path = written;
            return Problems();
        });
}

} // namespace

void writeFiles(Save& save)
{
    for (FileWrite& write : save.writes) {
        const Result<Problems> warnings = withinMemory(write.path, [&] { return writeOneFile(write); });
        if (!warnings) {
            save.outcome = warnings;
            return;
        }
        write.written = stampOf(write.path);
        std::ranges::copy(*warnings, std::back_inserter(*save.outcome));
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
    std::ranges::stable_partition(files, [&](FileId id) { return m_files[id].kind != FileKind::Map; });
    if (own != FileId::None)
        files.push_back(own);
    return files;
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
    if (own == owner && own != FileId::None)
        moveToProjectAt(owner, path);

    reloadChanged(owner);
    Save save{.owner = owner, .serial = m_serial};
    for (const FileId id : filesToSave(owner)) {
        const HeldFile& file = m_files[id];
        if (id == own && moves) {
            // The maps that use a tileset stay with it, so saving one under another name makes a copy.
            save.writes.push_back({own == owner ? id : FileId::None, path, file.now, file.saved});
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
        save.writes.push_back({id, file.path, file.now, file.saved});
    }
    m_serialOfLastSave = m_serial;
    for (const FileWrite& write : save.writes) {
        if (write.file != FileId::None)
            m_files[write.file].isBeingWritten = true;
    }
    return save;
}

Result<Problems> Store::finishSave(Save save)
{
    for (const FileWrite& write : save.writes) {
        if (!holds(write.file))
            continue;
        HeldFile& file = m_files[write.file];
        file.isBeingWritten = false;
        if (!write.written)
            continue;
        file.saved = isShared(file.now, write.content) ? write.content : m_files.linked(write.content);
        file.stamp = *write.written;
        file.passedOver.reset();
        file.unreadable.reset();
        for (const UnsavedChange& change : file.unsaved)
            m_files.touched.insert(change.author);
        std::erase_if(file.unsaved, [&](const UnsavedChange& change) { return change.serial <= save.serial; });
        forgetAuthorsIfSaved(write.file);
        dropConflictsOf(write.file);
        m_files.touched.insert(write.file);

        if (const auto* project = std::get_if<Shared<Project>>(&file.saved);
            project && (*project)->file != write.path) {
            for (Content* content : {&file.now, &file.saved})
                std::get<Shared<Project>>(*content).edit().file = write.path;
            m_files.rename(write.file, write.path);
        } else if (file.path != write.path) {
            if (const Status carried = moveMap(write.file, write.path); !carried && save.outcome)
                save.outcome->emplace_back(carried.error()).severity = Severity::Warning;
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
    for (const FileKind kind : {FileKind::Map, FileKind::Tileset, FileKind::Project}) {
        if (const FileId id = m_files.find(kind, file); id != FileId::None) {
            m_files[id].unreadable.reset();
            m_files.touched.insert(id);
        }
    }
    announce();
}

void Store::moveToProjectAt(FileId map, const std::filesystem::path& path)
{
    const FileId old = m_files[map].project;
    const HeldFile& from = m_files[old];
    if (!std::get<Shared<Project>>(from.now)->file.empty() || from.path.parent_path() == path.parent_path())
        return;
    const FileId joined = holdProject(map, readProjectFor(path));
    if (joined != old) {
        const Content before = m_files[joined].now;
        m_files.set(joined, carryOver(from.saved, from.now, before, Winner::Change).content);
        noteUnsaved(map, {joined, before, m_files[joined].now});
        discardChanges(old, map);
        m_history.editEach([&](Step& step, History::Direction) {
            for (FileChange& change : step.changes)
                change.file = step.owner == map && change.file == old ? joined : change.file;
        });
    }
    announce();
}

} // namespace sightline
