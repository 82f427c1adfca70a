#include "ui/features/scripts/running_scripts.h"

#include "ui/workbench/workbench.h"

#include <QApplication>
#include <QMessageBox>
#include <QScopedValueRollback>

namespace sightline::ui {

RunningScripts::RunningScripts(Workbench& bench, ScriptConsole& console) : m_bench(bench), m_host(bench, console)
{
    run({}, [this] {
        definePrompts(*this);
        defineDialogs(*this);
        defineMapEditor(*this);
    });
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout([this] { catchUp(); });
    Workspace& workspace = bench.workspace();
    for (Signal<>* news : {&workspace.tabsChanged, &workspace.currentChanged, &workspace.selectionChanged,
                           &workspace.currentLayerChanged})
        m_listening.push_back(news->connect([this] { announceChangesSoon(); }));
    m_listening.push_back(workspace.currentChanged.connect([this] { followBrush(); }));
    followBrush();
    m_listening.push_back(
        workspace.aboutToSave.connect([this](OpenMap& open) { announceNow("assetAboutToBeSaved", open); }));
    m_listening.push_back(
        workspace.aboutToClose.connect([this](OpenMap& open) { announceNow("assetAboutToBeClosed", open); }));
    m_listening.push_back(workspace.saved.connect([this](OpenMap& open) {
        later([this, id = open.document().id()] { report(m_session.announce("assetSaved", id)); });
    }));
}

bool RunningScripts::run(const script::Run& how, const std::function<void()>& job)
{
    if (!m_session.isRunning())
        m_questionsOfRun = 0;
    return report(m_session.run(how, job));
}

bool RunningScripts::report(const Status& outcome)
{
    if (!outcome)
        m_host.print(script::Message::of(outcome.error()));
    return outcome.has_value();
}

void RunningScripts::ask(const std::function<void(QWidget*)>& show, bool hasStopButton)
{
    constexpr int patience = 5;
    m_session.waitForUser([&](script::Host&) {
        ++m_questions;
        QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_bench.window();
        if (!hasStopButton && ++m_questionsOfRun % patience == 0 &&
            QMessageBox::question(front, Tr::tr("Script"),
                                  Tr::tr("The script has asked several times. Let it go on?")) != QMessageBox::Yes)
            return m_session.stop();
        show(front);
    });
}

void RunningScripts::later(std::function<void()> task)
{
    m_tasks.push_back(std::move(task));
    m_soon.start(0);
}

void RunningScripts::catchUp()
{
    const Store& store = m_bench.workspace().store();
    if (m_tasks.empty())
        return;
    if (m_session.isRunning() || (store.isMidTransaction() && !store.isMidGesture()))
        return m_soon.start(50);
    // A task may add more, which wait for the next turn, so that the window goes on meanwhile.
    for (const auto& task : std::exchange(m_tasks, {}))
        task();
}

void RunningScripts::announceNow(const QString& signal, const OpenMap& open)
{
    // A listener that saves must not hear of its own save, and nothing is said once the window has closed.
    if (m_host.keepsTabs || !m_bench.window()->isVisible())
        return;
    const QScopedValueRollback keeping(m_host.keepsTabs, true);
    report(m_session.announce(signal, open.document().id()));
}

void RunningScripts::followBrush()
{
    const auto announce = [this] {
        run({.label = Tr::tr("Script").toStdString()}, [this] {
            script::Runtime& runtime = m_session.runtime();
            runtime.emitSignal(runtime.engine().globalObject().property("tiled").property("mapEditor"),
                               "currentBrushChanged");
        });
    };
    OpenMap* open = m_bench.current();
    m_followingBrush =
        open ? open->tileChoices().stampReplaced.connect([this, announce] { later(announce); }) : nullptr;
}

void RunningScripts::announceChangesSoon()
{
    if (std::exchange(m_hasChanges, true))
        return;
    later([this] {
        m_hasChanges = false;
        report(m_session.announceChanges());
    });
}

} // namespace sightline::ui
