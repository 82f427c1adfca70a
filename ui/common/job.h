#pragma once

#include "core/base/jobs.h"
#include "core/base/signal.h"
#include "core/base/within_memory.h"

#include <future>
#include <stop_token>

namespace sightline::ui {

/// Any thread may call it. `call` runs later, on the window's thread.
void onWindowThread(std::function<void()> call);

/// What running work is given. It may use both on any thread.
struct JobControl {
    std::stop_token cancel{};
    std::function<void(double share)> progress{};
};

/// The window's one way to run work in the background. Whoever wants the result keeps the job as a member: starting it
/// again or destroying it cancels the work, whose result then never comes.
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// `work` runs on another thread, and so holds copies of all that it needs. `done` runs on this one.
    template <typename T>
    void start(std::function<Result<T>(const JobControl&)> work, std::function<void(Result<T>)> done,
               Urgency urgency = Urgency::Normal)
    {
        const auto result = std::make_shared<std::optional<Result<T>>>();
        launch([result, work = std::move(work)](
                   const JobControl& control) { result->emplace(withinMemory({}, [&] { return work(control); })); },
               [result, done = std::move(done)] { done(std::move(result->value())); }, urgency);
    }

    void cancel();
    /// Waits for the work, if there is any, and runs `done` at once.
    void finish();
    [[nodiscard]] bool isRunning() const { return m_done != nullptr; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return m_progress; }
    Signal<> progressed;

private:
    void launch(std::function<void(const JobControl&)> work, std::function<void()> done, Urgency urgency);

    std::stop_source m_cancel;
    std::future<void> m_worked;
    std::function<void()> m_done;
    double m_progress = 0;
};

} // namespace sightline::ui
