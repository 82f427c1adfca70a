#pragma once

#include "ui/features/scripts/window_host.h"
#include "ui/script/session.h"

#include <QTimer>

#include <deque>

namespace sightline::ui {

/// A session in the window, which tells its scripts what happens there. It lasts until they are loaded again, and must
/// not be destroyed while one of them runs.
class RunningScripts : public QObject {
public:
    RunningScripts(Workbench& bench, ScriptConsole& console);

    [[nodiscard]] Workbench& bench() const { return m_bench; }
    [[nodiscard]] script::Session& session() { return m_session; }
    [[nodiscard]] WindowHost& host() { return m_host; }

    /// As the session's, with a failure sent to the console. Returns whether all went well.
    bool run(const script::Run& how, const std::function<void()>& job);
    bool report(const Status& outcome);
    /// For news that arrives in the middle of an edit or of another script: `task` waits until both have ended.
    void later(std::function<void()> task);
    /// Does those tasks now, if it may.
    void catchUp();

    /// On the scripts' thread: has `show` ask the user, in front of the widget that it is given. Not every dialog can
    /// stop a
    /// script, so one that asks again and again is offered to be stopped.
    void ask(const std::function<void(QWidget* parent)>& show, bool hasStopButton = false);
    /// How often the scripts have asked.
    [[nodiscard]] int questions() const { return m_questions; }

private:
    void announceNow(const QString& signal, const OpenMap& open);
    void announceChangesSoon();
    void followBrush();

    Workbench& m_bench;
    WindowHost m_host;
    script::Session m_session{m_host};
    QTimer m_soon;
    std::deque<std::function<void()>> m_tasks;
    bool m_hasChanges = false;
    int m_questions = 0;
    int m_questionsOfRun = 0;
    std::vector<Connection> m_listening;
    Connection m_followingBrush;
};

/// The parts of the API that need the window. Each is called on the scripts' thread.
void definePrompts(RunningScripts& scripts);
void defineDialogs(RunningScripts& scripts);
void defineMapEditor(RunningScripts& scripts);

} // namespace sightline::ui
