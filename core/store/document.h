#pragma once

#include "core/base/result.h"
#include "core/base/signal.h"
#include "core/model/change_set.h"
#include "core/model/project.h"
#include "core/model/settings.h"

#include <deque>

namespace sightline {

/// Everything that undo covers. Background work takes a copy and needs no lock.
struct Snapshot {
    Map map{};
    Shared<Settings> settings{};
    Shared<Project> project{};
};

/// An open map and its history. Every change comes through `edit`, so no feature has undo code of its own.
class Document {
public:
    static constexpr std::size_t defaultUndoBytes = std::size_t{512} << 20;

    /// `file` is empty for a map that was never saved.
    explicit Document(Snapshot start, std::filesystem::path file = {}, std::size_t undoBytes = defaultUndoBytes);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// These references, and pointers into them, are good until the next edit, undo or redo.
    [[nodiscard]] const Snapshot& snapshot() const { return m_now; }
    [[nodiscard]] const Map& map() const { return m_now.map; }
    [[nodiscard]] const Settings& settings() const { return *m_now.settings; }
    [[nodiscard]] const Project& project() const { return *m_now.project; }
    [[nodiscard]] const std::filesystem::path& file() const { return m_file; }

    /// Runs `change` on a copy and keeps the result as one undo step. If it fails or changes nothing, there is no step.
    [[nodiscard]] Status edit(std::string label, const std::function<Status(Map&)>& change);
    /// The same, for a change of the settings or the project too.
    [[nodiscard]] Status editSnapshot(std::string label, const std::function<Status(Snapshot&)>& change);

    /// Edits between `beginGesture` and `endGesture` show at once and become one step, under the last one's label.
    /// `cancelGesture` takes them back. Undo and redo end a gesture first.
    void beginGesture();
    void endGesture();
    void cancelGesture();
    /// The state before the open gesture, or null if none is open.
    [[nodiscard]] const Snapshot* gestureStart() const { return m_gesture ? &m_gesture->state : nullptr; }

    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }
    [[nodiscard]] std::string undoLabel() const { return canUndo() ? m_undo.back().label : ""; }
    [[nodiscard]] std::string redoLabel() const { return canRedo() ? m_redo.back().label : ""; }
    void undo();
    void redo();

    /// What is on disk.
    [[nodiscard]] const Snapshot& saved() const { return m_saved; }
    /// Settings do not count: they are written as soon as they change.
    [[nodiscard]] bool isModified() const { return m_now.map != m_saved.map || m_now.project != m_saved.project; }
    /// `written` need not be the present state: a save may have run in the background.
    void markSaved(Snapshot written, std::filesystem::path file);
    /// Takes in files that changed outside: `onDisk` is what they hold, and `next` is that with any unsaved edits. It
    /// is a step even if the maps are equal, since it brings the bytes that later saves keep. `bytes` is the memory
    /// that the two states do not share.
    void reload(std::string label, Snapshot next, Snapshot onDisk, std::size_t bytes);

    /// After each edit, undo and redo, with the state before. The pointers in the change set end with the call.
    /// Listeners must not edit.
    Signal<const ChangeSet&, const Snapshot&> changed;
    /// The undo and redo steps, `isModified` or `file` may have changed.
    Signal<> historyChanged;

private:
    struct Step {
        std::string label{};
        Snapshot state{};
        std::size_t bytes = 0;
    };

    void record(Step step);
    void travel(std::deque<Step>& from, std::deque<Step>& to);
    void announce(const ChangeSet& changes, const Snapshot& before);

    Snapshot m_now;
    Snapshot m_saved;
    std::filesystem::path m_file;
    std::size_t m_undoBytes;
    std::deque<Step> m_undo;
    std::deque<Step> m_redo;
    std::optional<Step> m_gesture;
};

} // namespace sightline
