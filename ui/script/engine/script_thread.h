#pragma once

#include <QThread>

#include <array>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

namespace sightline::script {

/// A thread for scripts, which takes turns with its host: each side waits while the other does what it was asked, and
/// may be asked something in return, to any depth. So the host is free to offer a way out of an endless loop.
class ScriptThread {
public:
    ScriptThread();
    ScriptThread(const ScriptThread&) = delete;
    ScriptThread& operator=(const ScriptThread&) = delete;
    ~ScriptThread();

    /// Both return when `work` has, and throw what it threw. `meanwhile` is called many times a second.
    void onScripts(const std::function<void()>& work, const std::function<void()>& meanwhile = {});
    void onHost(const std::function<void()>& work);

    /// Whether the host is waiting for a script, and so must ask nothing more of it. Only the host may ask this.
    [[nodiscard]] bool isScriptsTurn() const { return m_isScriptsTurn; }

private:
    enum Side : std::size_t { HostSide, ScriptSide };

    struct Request {
        const std::function<void()>* work = nullptr;
        bool isDone = false;
        std::exception_ptr thrown{};
    };

    void ask(Side asking, const std::function<void()>& work, const std::function<void()>& meanwhile);
    void serve(Side side, const bool& until, const std::function<void()>& meanwhile);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::array<Request*, 2> m_waiting{};
    bool m_isEnding = false;
    bool m_isScriptsTurn = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace sightline::script
