#include "ui/script/engine/script_thread.h"

#include <QScopedValueRollback>

#include <utility>

namespace sightline::script {

ScriptThread::ScriptThread() : m_thread(QThread::create([this] { serve(ScriptSide, m_isEnding, {}); }))
{
    // The engine ends an endless recursion by counting calls, and needs this much room for them.
    m_thread->setStackSize(64U << 20U);
    m_thread->start();
}

ScriptThread::~ScriptThread()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isEnding = true;
    }
    m_changed.notify_all();
    m_thread->wait();
}

void ScriptThread::onScripts(const std::function<void()>& work, const std::function<void()>& meanwhile)
{
    const QScopedValueRollback turn(m_isScriptsTurn, true);
    ask(HostSide, work, meanwhile);
}

void ScriptThread::onHost(const std::function<void()>& work)
{
    const auto inTurn = [&] {
        const QScopedValueRollback turn(m_isScriptsTurn, false);
        work();
    };
    ask(ScriptSide, inTurn, {});
}

void ScriptThread::ask(Side asking, const std::function<void()>& work, const std::function<void()>& meanwhile)
{
    Request request{&work};
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.at(asking == HostSide ? ScriptSide : HostSide) = &request;
    }
    m_changed.notify_all();
    serve(asking, request.isDone, meanwhile);
    if (request.thrown)
        std::rethrow_exception(request.thrown);
}

void ScriptThread::serve(Side side, const bool& until, const std::function<void()>& meanwhile)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds pause{20};
    const auto hasNews = [&] { return until || m_waiting.at(side); };
    std::unique_lock lock(m_mutex);
    for (auto next = Clock::now() + pause; !until;) {
        if (!meanwhile) {
            m_changed.wait(lock, hasNews);
        } else if (Clock::now() >= next || !m_changed.wait_until(lock, next, hasNews)) {
            lock.unlock();
            meanwhile();
            lock.lock();
            next = Clock::now() + pause;
        }
        if (Request* request = std::exchange(m_waiting.at(side), nullptr)) {
            lock.unlock();
            try {
                (*request->work)();
            } catch (...) {
                request->thrown = std::current_exception();
            }
            lock.lock();
            request->isDone = true;
            m_changed.notify_all();
        }
    }
}

} // namespace sightline::script
