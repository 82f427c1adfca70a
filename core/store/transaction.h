#pragma once

#include "core/store/content.h"

namespace sightline {

class Store;

/// The one way to change what a `Store` holds: edits to any number of files that become one undo step, or none.
///
/// Edits show at once. `commit` keeps them; without it they are taken back when the transaction is destroyed. One that
/// begins while another is open becomes a part of that one.
class Transaction {
public:
    /// One that has ended already.
    Transaction() = default;
    Transaction(Transaction&& other) noexcept = default;
    Transaction& operator=(Transaction&& other) noexcept;
    ~Transaction() { cancel(); }

    /// Undo, redo, saving and closing end a transaction that was left open.
    [[nodiscard]] bool isOpen() const { return m_state && m_state->store; }
    /// These need an open transaction. A file's `after` is not filled in until it is committed.
    [[nodiscard]] Store& store() const { return *m_state->store; }
    [[nodiscard]] FileId owner() const { return m_state->owner; }
    [[nodiscard]] const std::vector<FileChange>& changes() const { return m_state->changes; }

    /// Runs `change` on a copy of a map, open or not. What it does to an external tileset, the project or the settings
    /// goes to those files, and so to every map that uses them. If it fails or leaves something that no file could
    /// hold, nothing has changed.
    [[nodiscard]] Status edit(FileId map, const std::function<Status(Snapshot&)>& change);
    [[nodiscard]] Status editMap(FileId map, const std::function<Status(Map&)>& change);
    /// Runs `change` on a copy of the template in the link's file, which the map holds from then on.
    void editTemplate(FileId map, const TemplateLink& link, const std::function<void(Template&)>& change);
    /// Runs `change` on a copy of the world in that file, which is read unless the store holds it.
    [[nodiscard]] Status editWorld(const std::filesystem::path& file, const std::function<Status(World&)>& change);
    /// Gives a map, tileset or project a content that came out of a merge. `ids` says what became of a map's ids.
    void replace(FileId file, const Content& content, IdMatch ids = {});

    /// Fails, and takes all back, if a deriver does.
    Status commit();
    void cancel();

private:
    friend class Store;
    friend class Gesture;

    struct State {
        Store* store = nullptr; ///< Null once it has ended.
        std::string label{};
        std::string innerLabel{}; ///< Of the last part that changed anything. It serves if `label` is empty.
        FileId owner = FileId::None;
        std::vector<FileChange> changes{};
        int edits = 0;
        std::size_t bytesOfMapEdit = 0; ///< Of the last edit, so that a step of one edit is not compared twice.
        bool isGesture = false;
        /// A gesture between two events. Nothing joins it then: whatever comes next ends it.
        bool isPaused = false;
    };

    explicit Transaction(std::shared_ptr<State> state) : m_state(std::move(state)) {}
    [[nodiscard]] Status apply(FileId map, const Snapshot& before, Snapshot after);
    void set(FileId file, const Content& content);
    void joinOuter(State& outer) const;
    void record(Store& store) const;
    Store& end();

    std::shared_ptr<State> m_state;
};

} // namespace sightline
