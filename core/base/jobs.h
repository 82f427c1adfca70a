#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>

// All work on other threads runs on one pool, whose threads start when they are first needed and then stay.

namespace sightline {

enum class Urgency {
    Normal, ///< Only a few such jobs run at once, and the rest wait.
    Urgent  ///< The user waits for it, or their work is at stake. It never waits behind a normal job.
};

/// `work` must not throw.
void startJob(std::function<void()> work, Urgency urgency = Urgency::Normal);
/// Returns once no job is running or waiting. A program calls it before it ends.
void waitForJobs();

/// Runs `job(0)` to `job(count - 1)` on all cores and waits for them. The first exception is thrown again here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job);

/// Urgent jobs that run one after another, in the order in which they were added.
class JobQueue {
public:
    JobQueue() = default;
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;
    ~JobQueue() { wait(); }

    void add(std::function<void()> work);
    /// Returns once all that was added is done.
    void wait();

private:
    void runAll();

    std::mutex m_mutex;
    std::condition_variable m_emptied;
    std::deque<std::function<void()>> m_waiting;
    bool m_isRunning = false;
};

} // namespace sightline
