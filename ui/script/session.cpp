#include "ui/script/session.h"

#include "core/base/words.h"
#include "ui/script/api/api.h"
#include "ui/script/engine/values.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

namespace sightline::script {

Session::Session(Host& host) : m_host(host)
{
    m_drafts.catchUp(host);
    m_thread.onScripts([this] {
        m_runtime = std::make_unique<Runtime>();
        defineApi(*this);
        emitChanges();
    });
}

Session::~Session()
{
    m_thread.onScripts([this] {
        extensions = {};
        m_runtime.reset();
        Runtime::freeGivenUpNodes();
    });
}

Status Session::run(const Run& how, const std::function<void()>& job)
{
    if (m_thread.isScriptsTurn())
        return failure(Words::tr("Another script is still running."));
    m_drafts.catchUp(m_host);
    if (m_runs.empty())
        return runWhole(how, job);
    if (how.isByUser && m_waitingRun == m_runs.size())
        return (m_runs.back().keepsEdits ? commitStep() : Status()).and_then([&] { return runWhole(how, job); });

    m_runs.push_back(how);
    const auto leave = qScopeGuard([this] { m_runs.pop_back(); });
    Status outcome = attempt(job, how);
    // If it may have edited, it fails together with the run that it is a part of.
    if (outcome || !how.keepsEdits)
        return outcome;
    m_innerFailure = m_innerFailure.value_or(outcome.error());
    return {};
}

Status Session::runWhole(const Run& how, const std::function<void()>& job)
{
    m_stepName.clear();
    m_runningSince = std::chrono::steady_clock::now();
    m_runs.push_back(how);
    // The run stays listed during the commit, so that nothing which hears of the step starts another.
    const auto leave = qScopeGuard([this] {
        m_drafts.drop();
        m_runs.pop_back();
        ran.notify();
    });
    Status outcome = attempt(job, how);
    m_host.endWait();
    m_runtime->engine().setInterrupted(false);
    if (const auto inner = std::exchange(m_innerFailure, {}); inner && outcome)
        outcome = failure(*inner);
    if (outcome && how.keepsEdits)
        outcome = commitStep(how.gesture);
    if (!outcome && outcome.error().file.empty())
        outcome.error().file = how.script;
    return outcome;
}

Status Session::commitStep(Gesture* gesture)
{
    return m_drafts.commit(m_host, m_stepName.empty() ? m_runs.back().label : m_stepName, gesture);
}

Status Session::attempt(const std::function<void()>& job, const Run& how)
{
    Status outcome;
    const bool isOutermost = m_runs.size() == 1 || how.isByUser;
    const auto guarded = [&] {
        try {
            job();
            if (isOutermost)
                m_runtime->settle();
        } catch (const Thrown& thrown) {
            outcome = failure(m_runtime->problemOf(thrown.value));
        } catch (const std::exception& error) {
            outcome = failure(error.what());
        }
        if (m_runtime->engine().isInterrupted())
            outcome = failure(Words::tr("The script was stopped."), how.script);
    };
    m_thread.onScripts(guarded, [&] {
        if (!m_host.letsRun(how.script, std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() -
                                                                                      m_runningSince)))
            stop();
    });
    return outcome;
}

Status Session::load(const std::filesystem::path& script)
{
    const Run how{.label = toUtf8(script.filename()), .script = script};
    Status loaded = run(how, [&] { m_runtime->runFile(script); });
    if (loaded) {
        m_loaded.push_back(script);
    } else {
        std::ignore = run(how, [&] {
            const auto isItsOwn = [&](const Registered& each) { return each.script == script; };
            std::erase_if(extensions.actions, isItsOwn);
            std::erase_if(extensions.tools, isItsOwn);
            std::erase_if(extensions.formats, isItsOwn);
            std::erase_if(extensions.checks, isItsOwn);
            ++extensions.revision;
        });
    }
    return loaded;
}

Status Session::announceChanges()
{
    return run({.label = Words::tr("Script")}, [this] { emitChanges(); });
}

Status Session::announce(const QString& signal, FileId tab)
{
    const Status told = run({.label = Words::tr("Script")}, [&] {
        if (const Drafts::Open* found = m_drafts.find(tab))
            m_runtime->emitSignal(m_runtime->engine().globalObject().property("tiled"), signal, {toJs(found->asset())});
    });
    return told && isRunning() && !m_innerFailure ? commitStep() : told;
}

void Session::emitChanges()
{
    const QJSValue tiled = m_runtime->engine().globalObject().property("tiled");
    // All is noted before any listener runs, since one may throw, or open a file.
    std::vector<std::tuple<QJSValue, QString, QJSValue>> due;
    std::map<FileId, Announced> before = std::exchange(m_announced, {});
    for (const Drafts::Open& tab : m_drafts.open()) {
        const Announced& now =
            m_announced[tab.id] = {tab.asset(), tab.asset()->file(), tab.isModified, tab.draft->choices};
        const QJSValue asset = toJs(now.asset);
        const auto known = before.extract(tab.id);
        if (!known) {
            m_runtime->pin(now.asset);
            if (now.file.empty())
                due.emplace_back(tiled, "assetCreated", asset);
            due.emplace_back(tiled, "assetOpened", asset);
            continue;
        }
        const Announced& old = known.mapped();
        const auto addIf = [&](bool differs, const char* signal, const QJSValue& argument = {}) {
            if (differs)
                due.emplace_back(asset, signal, argument);
        };
        addIf(now.file != old.file, "fileNameChanged", toJs(now.file));
        addIf(now.isModified != old.isModified, "modifiedChanged");
        addIf(!tab.isTileset && now.choices.current != old.choices.current, "currentLayerChanged");
        addIf(!tab.isTileset && now.choices.layers != old.choices.layers, "selectedLayersChanged");
        addIf(!tab.isTileset && now.choices.objects != old.choices.objects, "selectedObjectsChanged");
    }
    for (const auto& closed : before)
        m_runtime->unpin(closed.second.asset.get());
    std::exception_ptr firstThrown;
    const auto tell = [&](const QJSValue& owner, const QString& signal, const QJSValue& argument) {
        try {
            m_runtime->emitSignal(owner, signal, {argument});
        } catch (const Thrown&) {
            firstThrown = firstThrown ? firstThrown : std::current_exception();
        }
    };
    for (const auto& [owner, signal, argument] : due)
        tell(owner, signal, argument);
    const Drafts::Open* active = m_drafts.active();
    if (const FileId id = active ? active->id : FileId::None; std::exchange(m_announcedActive, id) != id)
        tell(tiled, "activeAssetChanged", toJs(active ? active->asset() : nullptr));
    if (firstThrown)
        std::rethrow_exception(firstThrown);
}

void Session::askHost(const std::function<void(Host&)>& work)
{
    m_thread.onHost([&] { work(m_host); });
}

void Session::onHost(const std::function<void(Host&)>& work)
{
    askHost([&](Host& host) {
        work(host);
        m_drafts.catchUp(host);
    });
}

void Session::waitForUser(const std::function<void(Host&)>& work)
{
    onHost([&](Host& host) {
        const QScopedValueRollback waiting(m_waitingRun, m_runs.size());
        host.endWait();
        work(host);
        m_runningSince = std::chrono::steady_clock::now();
    });
}

void Session::waitForHost(const std::function<void(Host&)>& work)
{
    askHost([&](Host& host) {
        const auto began = std::chrono::steady_clock::now();
        work(host);
        m_runningSince += std::chrono::steady_clock::now() - began;
    });
}

void Session::commitNow()
{
    m_drafts.checkMayEditOpenFiles();
    askHost([this](Host&) { orThrow(commitStep()); });
}

void Session::nameStep(const std::string& label)
{
    if (m_stepName.empty())
        m_stepName = label;
}

} // namespace sightline::script
