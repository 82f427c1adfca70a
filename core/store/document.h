#pragma once

#include "core/store/store.h"

namespace sightline {

/// One open map, as its tab sees the `Store`. It holds no file itself. Destroying it closes the map, and discards the
/// steps and the unsaved edits that were made from it.
class Document {
public:
    /// One document at a time may show a map.
    Document(std::shared_ptr<Store> store, FileId map);
    /// In a store of its own. `file` is empty for a map that was never saved.
    explicit Document(Snapshot start, const std::filesystem::path& file = {},
                      std::size_t undoBytes = History::defaultBudget);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    /// Goes on with a map in another store. A loading thread readies a document in a store of its own, and the window
    /// then moves it to the shared one; whatever differs there is announced as an edit is.
    void moveTo(std::shared_ptr<Store> store, FileId map);

    [[nodiscard]] Store& store() const { return *m_store; }
    [[nodiscard]] FileId id() const { return m_id; }
    /// The map's own file, or the tileset that it stands in for.
    [[nodiscard]] const HeldFile& ownFile() const { return m_store->files()[m_store->ownFileOf(m_id)]; }
    [[nodiscard]] const std::filesystem::path& file() const { return m_store->files()[m_id].path; }
    /// Whether it is a tileset that was opened by itself. Then `map` holds that tileset and nothing else.
    [[nodiscard]] bool isTileset() const { return ownFile().kind == FileKind::Tileset; }

    /// These references, and pointers into them, are good until the next `changed`.
    [[nodiscard]] const Snapshot& snapshot() const { return m_now; }
    [[nodiscard]] const Map& map() const { return m_now.map; }
    [[nodiscard]] const Settings& settings() const { return *m_now.settings; }
    [[nodiscard]] const Project& project() const { return *m_now.project; }
    [[nodiscard]] Snapshot saved() const { return m_store->savedSnapshot(m_id); }
    [[nodiscard]] bool isModified() const { return m_store->isModified(m_id); }

    /// A transaction whose step belongs to this tab.
    [[nodiscard]] Transaction begin(std::string label) { return m_store->begin(std::move(label), m_id); }
    /// Each is a transaction of one edit.
    [[nodiscard]] Status edit(std::string label, const std::function<Status(Map&)>& change);
    [[nodiscard]] Status editSnapshot(std::string label, const std::function<Status(Snapshot&)>& change);
    /// Whether a drag is under way, in any tab.
    [[nodiscard]] bool isMidGesture() const { return m_store->isMidGesture(); }

    [[nodiscard]] bool canUndo() const { return nextStep(History::Direction::Undo) != nullptr; }
    [[nodiscard]] bool canRedo() const { return nextStep(History::Direction::Redo) != nullptr; }
    [[nodiscard]] std::string undoLabel() const { return canUndo() ? nextStep(History::Direction::Undo)->label : ""; }
    [[nodiscard]] std::string redoLabel() const { return canRedo() ? nextStep(History::Direction::Redo)->label : ""; }
    Result<Changes> undo() { return m_store->undo(m_id); }
    Result<Changes> redo() { return m_store->redo(m_id); }

    /// During the `changed` of a reload: what became of the ids of layers and objects. Null at any other time.
    [[nodiscard]] const IdMatch* newIds() const { return m_newIds; }

    /// After each change of what the snapshot holds, whoever made it, with the state before. The pointers in the change
    /// set end with the call. Listeners must not edit.
    Signal<const ChangeSet&, const Snapshot&> changed;
    /// The steps, or what is known of the files, may have changed. It does not come in the middle of a transaction.
    Signal<> historyChanged;

private:
    friend class Store;

    [[nodiscard]] const Step* nextStep(History::Direction way) const { return m_store->history().next(m_id, way); }
    void join(std::shared_ptr<Store> store, FileId map);
    void catchUp(const ChangeSet* known, const IdMatch* newIds);

    std::shared_ptr<Store> m_store;
    FileId m_id = FileId::None;
    Content m_shown; ///< The store's value of which `m_now.map` is a copy.
    Snapshot m_now;
    const IdMatch* m_newIds = nullptr;
};

} // namespace sightline
