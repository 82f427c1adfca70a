// The part of `Store` that takes changes back: undo, redo and Discard.

#include "core/base/text.h"
#include "core/base/within_memory.h"
#include "core/store/store.h"

#include <algorithm>

namespace sightline {
namespace {

using Direction = History::Direction;

/// A merge may leave lists in another order, which would keep a file marked as modified for no reason.
Content tidied(const Content& merged, const Content& aim, const Content& saved)
{
    if (isShared(merged, aim))
        return merged;
    return meansTheSame(merged, saved) ? saved : meansTheSame(merged, aim) ? aim : merged;
}

} // namespace

Result<Changes> Store::undo(FileId owner)
{
    endTransactions();
    const Step* step = m_history.next(owner, Direction::Undo);
    const Step* later = step ? m_history.dependentOf(*step) : nullptr;
    if (!later)
        return travel(owner, Direction::Undo);
    const std::filesystem::path there = holds(later->owner) ? m_files[later->owner].path : std::filesystem::path();
    return failure(Words::tr("First undo \"{}\" in {}, which builds on \"{}\".", later->label,
                             there.empty() ? Words::tr("Untitled") : toUtf8(there.filename()), step->label),
                   there);
}

Result<Changes> Store::redo(FileId owner)
{
    endTransactions();
    return travel(owner, Direction::Redo);
}

Result<Changes> Store::travel(FileId owner, Direction direction)
{
    const Step* next = m_history.next(owner, direction);
    if (!next)
        return {};
    const bool undoes = direction == Direction::Undo;
    const Shared<Project> project =
        holds(owner) ? std::get<Shared<Project>>(m_files[m_files[owner].project].now) : Shared<Project>();
    const auto carried = [&](const Content& from, const Content& to, const Content& target, Winner winner) {
        return carryOver(m_files.linked(from), m_files.linked(to), m_files.linked(target), winner, *project);
    };

    // All is worked out first, so that the step is taken whole or not at all.
    std::vector<FileChange> made;
    std::vector<FileChange> missed;
    Changes kept;
    const Status planned = withinMemory({}, [&] {
        for (FileChange change : next->changes) {
            const HeldFile& file = m_files[change.file];
            if (file.kind == FileKind::Settings)
                rereadSettings(change.file);
            for (const FileChange& other : next->missed) {
                for (Content* side : {&change.before, &change.after}) {
                    if (other.file == change.file)
                        *side = carried(other.before, *side, other.after, Winner::Change).content;
                }
            }
            const Content from = m_files.linked(undoes ? change.after : change.before);
            const Content to = m_files.linked(undoes ? change.before : change.after);
            // Undo takes back only the user's own change. Redo is the user asking for theirs again, and so wins.
            Carried result = carryOver(from, to, file.now, undoes ? Winner::Target : Winner::Change, *project);
            if (undoes)
                std::ranges::move(result.conflicts, std::back_inserter(kept));
            else if (file.kind == FileKind::Map && !isShared(result.content, to))
                missed.push_back({change.file, from, file.now});
            made.push_back({change.file, file.now, tidied(result.content, to, file.saved)});
        }
        return Status();
    });
    if (!planned)
        return failure(planned.error());

    Step step = m_history.take(owner, direction);
    step.missed.clear();
    for (FileChange& change : made) {
        m_files.set(change.file, made.size() > 1 ? m_files.linked(change.after) : change.after);
        if (undoes)
            std::swap(change.before, change.after);
    }
    step.changes = std::move(made);
    // A merge may give new objects other ids, so the steps that follow must go through the same one.
    m_history.editEach([&](Step& waiting, Direction its) {
        if (its == Direction::Redo && waiting.owner == owner)
            std::ranges::copy(missed, std::back_inserter(waiting.missed));
    });
    noteStepApplied(step, direction);
    undoes ? m_history.addUndone(std::move(step)) : m_history.add(std::move(step));
    announce();
    return kept;
}

void Store::noteStepApplied(Step& step, Direction direction)
{
    const auto isSavedLater = [this](const FileChange& change) {
        return m_files[change.file].kind != FileKind::Settings;
    };
    const auto asMade = [direction](const FileChange& change) {
        return direction == Direction::Redo ? change : FileChange{change.file, change.after, change.before};
    };
    const Serial jointStep = std::ranges::count_if(step.changes, isSavedLater) > 1 ? ++m_serial : 0;
    for (const FileChange& change : step.changes) {
        if (m_files[change.file].kind == FileKind::Settings) {
            writeSettings(change.file);
            continue;
        }
        const auto settings = std::ranges::find(step.changes, m_files[change.file].settings, &FileChange::file);
        noteUnsaved(step.owner, asMade(change), jointStep,
                    settings == step.changes.end() ? std::nullopt : std::optional(asMade(*settings)));
        if (m_files[change.file].kind == FileKind::Tileset)
            m_files.holdReferencesOf(change.file, std::nullopt);
        m_files.touched.insert(change.file);
    }
    step.serial = m_serial;
    m_files.touched.insert(step.owner);
}

void Store::noteUnsaved(FileId author, const FileChange& change, Serial jointStep, std::optional<FileChange> ofSettings)
{
    std::vector<UnsavedChange>& unsaved = m_files[change.file].unsaved;
    const auto isSame = [this](const Content& a, const Content& b) {
        return isShared(a, b) || isInterchangeable(m_files.linked(a), m_files.linked(b));
    };
    const bool follows = !unsaved.empty() && unsaved.back().author == author &&
                         unsaved.back().serial > m_serialOfLastSave && isSame(unsaved.back().after, change.before);
    ++m_serial;
    if (follows && isSame(unsaved.back().before, change.after)) {
        unsaved.pop_back();
    } else if (follows && jointStep == 0 && unsaved.back().jointStep == 0 && !ofSettings &&
               !unsaved.back().ofSettings) {
        unsaved.back().after = change.after;
        unsaved.back().serial = m_serial;
    } else {
        unsaved.push_back({author, change.before, change.after, m_serial, jointStep, std::move(ofSettings)});
    }
    m_files.touched.insert(author);
    forgetAuthorsIfSaved(change.file);
}

void Store::forgetAuthorsIfSaved(FileId id)
{
    HeldFile& file = m_files[id];
    if (file.isBeingWritten || file.isModified())
        return;
    for (const UnsavedChange& change : std::exchange(file.unsaved, {}))
        m_files.touched.insert(change.author);
}

void Store::discardSettingsOf(FileId map, FileId author)
{
    const std::vector<UnsavedChange> unsaved = m_files[map].unsaved;
    for (auto change = unsaved.rbegin(); change != unsaved.rend(); ++change) {
        const FileChange made = change->ofSettings.value_or(FileChange());
        if (change->author != author || !m_files.all().contains(made.file))
            continue;
        rereadSettings(made.file);
        m_files.set(made.file, carryOver(made.after, made.before, m_files[made.file].now, Winner::Target).content);
        writeSettings(made.file);
    }
}

void Store::discardChanges(FileId id, FileId author)
{
    HeldFile& file = m_files[id];
    if (!file.wasEditedFrom(author))
        return;
    discardSettingsOf(id, author);
    const auto isTheirs = [author](const UnsavedChange& change) { return change.author == author; };
    const bool isAlone = std::ranges::all_of(file.unsaved, isTheirs);
    Content now = file.now;
    if (!isAlone || m_history.touches(id)) {
        for (std::size_t index = file.unsaved.size(); index-- > 0;) {
            const UnsavedChange discarded = file.unsaved[index];
            if (!isTheirs(discarded))
                continue;
            const auto takeOut = [&](Content& content) {
                content = carryOver(m_files.linked(discarded.after), m_files.linked(discarded.before),
                                    m_files.linked(content), Winner::Target)
                              .content;
            };
            // What others did later has the discarded change inside it, and their undo must not bring it back.
            const auto takeOutOf = [&](auto& later) {
                takeOut(later.before);
                takeOut(later.after);
            };
            takeOut(now);
            std::ranges::for_each(std::span(file.unsaved).subspan(index + 1), [&](UnsavedChange& later) {
                if (!isTheirs(later))
                    takeOutOf(later);
            });
            m_history.editEach([&](Step& step, Direction) {
                for (FileChange& change : step.changes) {
                    if (change.file == id && step.owner != author && step.serial > discarded.serial)
                        takeOutOf(change);
                }
            });
        }
    }
    std::erase_if(file.unsaved, isTheirs);
    m_files.set(id, isAlone ? file.saved : tidied(now, {}, file.saved));
    forgetAuthorsIfSaved(id);
    if (!file.isModified())
        dropConflictsOf(id);
}

} // namespace sightline
