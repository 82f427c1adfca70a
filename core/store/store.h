#pragma once

#include "core/base/registry.h"
#include "core/store/held_files.h"
#include "core/store/opening.h"
#include "core/store/outside_changes.h"
#include "core/store/saving.h"
#include "core/store/transaction.h"

namespace sightline {

class Document;

/// What a follower is told of a change.
struct MapChange {
    FileId map;
    const Map& before;
    bool isMerged; ///< It came out of a merge or a reload, and not from the user's hand.
};

/// Holds each file of a game once: maps, tilesets, templates, worlds, projects and settings. It alone knows what is on
/// disk, what is modified, and which files a save must write. One thread uses it, and hands values to others.
///
/// An `owner` is the map in whose tab something is done, or `FileId::None` for work that belongs to no tab. Each has
/// its own undo and redo, and answers for its own unsaved edits, whichever files they are in.
class Store {
public:
    explicit Store(StoreOptions options = {});
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    /// Holds a map, or a map that stands in for a tileset, with all that it uses. What is held already stays as it is.
    /// A map that no `Document` shows is closed, and is let go, with its id, at the first save or closing after
    /// which no step and no unsaved edit needs it.
    FileId open(const ReadFile& read);
    [[nodiscard]] Result<FileId> open(const std::filesystem::path& file);
    /// The same for many maps, which are read on all cores. The ids are in the order of `files`.
    [[nodiscard]] Result<std::vector<FileId>> openAll(std::span<const std::filesystem::path> files);
    /// Holds a map from memory, with a project and settings of its own.
    FileId add(Snapshot start, const std::filesystem::path& file = {});

    [[nodiscard]] const StoreOptions& options() const { return m_options; }
    [[nodiscard]] const HeldFiles& files() const { return m_files; }
    [[nodiscard]] bool holds(FileId file) const { return m_files.all().contains(file); }
    [[nodiscard]] Snapshot snapshot(FileId map) const;
    /// The map, its tilesets and its project as their files hold them.
    [[nodiscard]] Snapshot savedSnapshot(FileId map) const;
    /// The map's own file, or the tileset that it stands in for.
    [[nodiscard]] FileId ownFileOf(FileId map) const;
    /// Whether closing the owner's tab would lose edits, or a map that was never saved.
    [[nodiscard]] bool hasUnsavedEdits(FileId owner) const;
    /// Whether the map's own file, or one that was edited from its tab, differs from the disk.
    [[nodiscard]] bool isModified(FileId map) const;

    [[nodiscard]] Transaction begin(std::string label, FileId owner = FileId::None);
    [[nodiscard]] bool isMidTransaction() const { return !m_transactions.empty(); }
    [[nodiscard]] bool isMidGesture() const { return isMidTransaction() && m_transactions.front()->isGesture; }
    [[nodiscard]] bool isMidTransactionOf(FileId owner) const;
    /// Keeps a gesture where it stands, and takes back any other transaction.
    void endTransactions();
    /// Each may add to a transaction just before it is recorded, and so joins its undo step.
    Registry<std::function<Status(Transaction&)>> derivers;
    /// Each may add to a change of a map before anyone hears of it, so that even a drag shows both together.
    Registry<std::function<Status(const MapChange&, Map& after)>> followers;

    [[nodiscard]] const History& history() const { return m_history; }
    /// Takes back the owner's last step, and nothing that others have done since. It refuses if a later step of another
    /// tab depends on that one, and names it. Gives what had to stay as it is, because it was changed outside too.
    Result<Changes> undo(FileId owner);
    Result<Changes> redo(FileId owner);

    /// Forgets the owner's steps, and takes its unsaved edits out of every file. Those of other tabs stay.
    void discard(FileId owner);

    /// The modified files that the owner uses or has edited, those that a step changed together with one of them, and
    /// its own, in the order in which a save writes them.
    [[nodiscard]] std::vector<FileId> filesToSave(FileId owner) const;
    /// The other maps among those that have edits of their own too, which the user may not mean to save yet.
    [[nodiscard]] std::vector<FileId> otherEditsSavedWith(FileId owner) const;
    /// First takes in what changed outside. `target` is another name for the owner's own file. One save at a time may
    /// be between this and `finishSave`.
    [[nodiscard]] Result<Save> planSave(FileId owner, const std::filesystem::path& target = {});
    Result<Problems> finishSave(Save save);
    /// All three parts, on this thread.
    [[nodiscard]] Result<Problems> save(FileId owner, const std::filesystem::path& target = {});
    /// Lets saves overwrite a file whose newer version cannot be read.
    void allowOverwriting(const std::filesystem::path& file);

    /// Of all files, or of those that `owner` uses.
    [[nodiscard]] OutsideChanges findOutsideChanges(std::optional<FileId> owner = {});
    void applyOutsideChanges(OutsideChanges changes);
    /// All three parts, on this thread.
    void reloadChanged(std::optional<FileId> owner = {});
    /// Of the map and the files that it uses, apart from settings: why their newer versions could not be read.
    [[nodiscard]] Problems unreadableFilesOf(FileId map) const;
    /// Those that stand in the way of the owner's save. Good until the store next changes.
    [[nodiscard]] std::vector<const Conflict*> conflictsIn(FileId owner) const;
    void addConflict(Conflict conflict);
    /// `Winner::Change` keeps the edits. `Winner::Target` takes the files' side, as an undo step.
    void settleConflicts(FileId owner, Winner winner);

    /// The maps in and below this folder that have no `sightline.json` yet will share one there.
    void setGameRoot(const std::filesystem::path& folder);

    /// Something about this map or a file that it uses has changed, or the store has let it go.
    Signal<FileId> mapChanged;
    /// These files brought news from outside.
    Signal<const OutsideChanges&> reloaded;

private:
    friend class Document;
    friend class Transaction;

    /// Spares the map's document comparing again.
    struct KnownChanges {
        FileId map;
        const ChangeSet* changes;
    };

    /// Tells the documents and listeners of all that was touched since the last call.
    void announce(KnownChanges known = {});
    /// Its own file, its project, its tilesets, and all that it has edited.
    [[nodiscard]] std::set<FileId> filesSavedWith(FileId owner) const;
    [[nodiscard]] bool hasEditedModifiedFiles(FileId owner) const;
    [[nodiscard]] Status follow(const MapChange& change, Map& after) const;
    /// `content` once the followers have added to it, if it is a map that came out of a merge or a reload.
    [[nodiscard]] Content followedMerge(FileId file, const Content& content) const;
    FileId holdProject(FileId map, const ReadProject& read);
    void close(FileId map);
    [[nodiscard]] bool isNeeded(FileId file) const;
    void releaseUnused();

    // In undoing.cpp.
    Result<Changes> travel(FileId owner, History::Direction direction);
    /// Once the step's changes have been made, forwards or backwards: notes who made them, and writes settings.
    void noteStepApplied(Step& step, History::Direction direction = History::Direction::Redo);
    void noteUnsaved(FileId author, const FileChange& change, Serial jointStep = 0,
                     std::optional<FileChange> ofSettings = {});
    void forgetAuthorsIfSaved(FileId id);
    void discardChanges(FileId file, FileId author);
    /// Takes back what went into the settings along with those changes of a map.
    void discardSettingsOf(FileId map, FileId author);

    // In saving.cpp and outside_changes.cpp.
    /// A map whose project has no file yet takes its types along to the project of the place where it is saved.
    [[nodiscard]] bool leavesItsProject(FileId map, const std::filesystem::path& path) const;
    [[nodiscard]] Status moveToProjectAt(FileId map, const std::filesystem::path& path);
    void noteWritten(const FileWrite& write, Serial serial);
    /// Returns whether the file brought news.
    bool applyOutsideChange(OutsideChange& change);
    void dropConflictsOf(FileId file);

    // In settings_files.cpp.
    void useSettingsFile(FileId map, const std::filesystem::path& file);
    [[nodiscard]] std::filesystem::path settingsPathFor(const std::filesystem::path& map) const;
    void findSettingsFiles();
    void rereadSettings(FileId id);
    void writeSettings(FileId id);
    /// After Save As. Fails if the map's settings could not go along.
    [[nodiscard]] Status moveMap(FileId map, const std::filesystem::path& path);

    StoreOptions m_options;
    HeldFiles m_files{m_options.loading};
    History m_history{m_options.undoBytes};
    std::vector<Conflict> m_conflicts;
    std::vector<std::shared_ptr<Transaction::State>> m_transactions; ///< The outermost first.
    std::map<FileId, Document*> m_documents;
    std::map<FileId, IdMatch> m_newIds; ///< For the next announcement.
    std::set<FileId> m_unsettledMaps;   ///< Those that have heard of a transaction, but not yet of its end.
    std::filesystem::path m_gameRoot;
    Serial m_serial = 0;
    Serial m_serialOfLastSave = 0;
};

} // namespace sightline
