#pragma once

#include "ui/script/drafts/drafts.h"
#include "ui/script/engine/runtime.h"
#include "ui/script/engine/script_thread.h"
#include "ui/script/extensions.h"

namespace sightline::script {

/// One entry into scripts.
struct Run {
    std::string label{};        ///< Of the undo step, unless the script names one.
    Gesture* gesture = nullptr; ///< The edits join it, and begin it if need be.
    bool keepsEdits = true;
    /// It answers a widget. If another run is waiting for the user, what that has done so far becomes a step first.
    /// In any other case, a run within a run is a part of it.
    bool isByUser = false;
    /// Who is blamed for what has no place of its own, such as a thrown string.
    std::filesystem::path script{};
};

/// Stands in for one file while a script reads or writes a map, since the store does its own reading and writing.
struct StandInFile {
    std::filesystem::path path{};
    QByteArray bytes{};
    bool isWritten = false;
};

/// An engine with Tiled's scripting API, and the scripts that were loaded into it. Scripts have a thread of their own,
/// and work on `Drafts`; so a run that throws or is stopped changes nothing, and one that ends is one undo step.
class Session {
public:
    explicit Session(Host& host);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    // These are for the host's thread.

    /// Does `job` on the scripts' thread, and waits for it.
    [[nodiscard]] Status run(const Run& how, const std::function<void()>& job);
    /// If it fails, what it registered is taken out again.
    [[nodiscard]] Status load(const std::filesystem::path& script);
    /// The scripts that have loaded well, in order.
    [[nodiscard]] const std::vector<std::filesystem::path>& loaded() const { return m_loaded; }
    /// Gives scripts the signals for all that has opened, closed or been selected since the last call.
    [[nodiscard]] Status announceChanges();
    /// Gives them the signal of `tiled` that has this name, with the tab's map or tileset. What they edit is in the
    /// store
    /// when it returns.
    [[nodiscard]] Status announce(const QString& signal, FileId tab);
    [[nodiscard]] bool isRunning() const { return !m_runs.empty(); }
    /// Notified when the outermost run has ended, or one that the user began.
    Signal<> ran;

    // These are for the scripts' thread.

    [[nodiscard]] Runtime& runtime() { return *m_runtime; }
    [[nodiscard]] Drafts& drafts() { return m_drafts; }
    /// Does `work` on the host's thread, and then brings the drafts up to date.
    void onHost(const std::function<void(Host&)>& work);
    /// The same for work that opens, closes and edits nothing, which is quicker.
    void askHost(const std::function<void(Host&)>& work);
    /// `onHost` for what waits on the user, whose time is not the script's.
    void waitForUser(const std::function<void(Host&)>& work);
    /// `askHost` for slow work that is not the script's fault, and does not count towards its time.
    void waitForHost(const std::function<void(Host&)>& work);
    /// Makes a step of the edits so far, as must happen before a save or an undo.
    void commitNow();
    /// `announceChanges` within a run. A script that opens a file expects its listeners to have heard of it.
    void emitChanges();
    void nameStep(const std::string& label);
    /// Ends the script as soon as it goes on. Any thread may call it.
    void stop() { m_runtime->engine().setInterrupted(true); }
    [[nodiscard]] std::filesystem::path runningScript() const { return m_runs.back().script; }

    Extensions extensions;
    StandInFile* standIn = nullptr;
    /// The files that scripts have written since this was last emptied.
    std::vector<std::filesystem::path> written;

private:
    /// What scripts were last told of a tab.
    struct Announced {
        std::shared_ptr<Asset> asset{};
        std::filesystem::path file{};
        bool isModified = false;
        Choices choices{};
    };

    [[nodiscard]] Status attempt(const std::function<void()>& job, const Run& how);
    [[nodiscard]] Status runWhole(const Run& how, const std::function<void()>& job);
    [[nodiscard]] Status commitStep(Gesture* gesture = nullptr);

    Host& m_host;
    ScriptThread m_thread;
    Drafts m_drafts;
    std::unique_ptr<Runtime> m_runtime;
    std::vector<std::filesystem::path> m_loaded;
    std::vector<Run> m_runs;
    std::size_t m_waitingRun = 0; ///< The last of `m_runs` that waits for the user, counted from 1.
    std::string m_stepName;
    std::optional<Problem> m_innerFailure;
    std::chrono::steady_clock::time_point m_runningSince;
    std::map<FileId, Announced> m_announced;
    FileId m_announcedActive = FileId::None;
};

} // namespace sightline::script
