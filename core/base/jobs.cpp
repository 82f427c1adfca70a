#include "core/base/jobs.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

namespace sightline {
namespace {

std::size_t coreCount()
{
    static const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    return cores;
}

class Pool {
public:
    /// Each kind of work has a lane with a limit of its own, so that no kind can starve another.
    enum LaneName : std::size_t { Helping, Urgent, Normal };

    /// It is never destroyed, because its threads are still waiting for work when the program ends.
    static Pool& instance()
    {
        static auto* const pool = new Pool;
        return *pool;
    }

    void add(LaneName name, std::function<void()> work)
    {
        std::unique_lock lock(m_mutex);
        m_lanes[name].waiting.push_back(std::move(work));
        std::size_t wanted = 0;
        for (const Lane& lane : m_lanes)
            wanted += std::min(lane.limit, lane.running + lane.waiting.size());
        try {
            for (; m_threads < wanted; ++m_threads)
                std::thread([this] { serve(); }).detach();
        } catch (const std::system_error&) {
            // The system has no thread to spare. The work waits for one of ours, or is done here if we have none.
            while (m_threads == 0 && runNext(lock)) {
            }
        }
        lock.unlock();
        m_workCame.notify_one();
    }

    void wait()
    {
        std::unique_lock lock(m_mutex);
        m_workEnded.wait(lock, [this] {
            return std::ranges::all_of(m_lanes,
                                       [](const Lane& lane) { return lane.running + lane.waiting.size() == 0; });
        });
    }

private:
    struct Lane {
        std::size_t limit = 0;
        std::size_t running = 0;
        std::deque<std::function<void()>> waiting{};
    };

    void serve()
    {
        for (std::unique_lock lock(m_mutex);;) {
            if (!runNext(lock))
                m_workCame.wait(lock);
        }
    }

    bool runNext(std::unique_lock<std::mutex>& lock)
    {
        const auto lane = std::ranges::find_if(
            m_lanes, [](const Lane& each) { return !each.waiting.empty() && each.running < each.limit; });
        if (lane == m_lanes.end())
            return false;
        std::function<void()> work = std::move(lane->waiting.front());
        lane->waiting.pop_front();
        ++lane->running;
        lock.unlock();
        std::exchange(work, nullptr)();
        lock.lock();
        --lane->running;
        m_workEnded.notify_all();
        return true;
    }

    std::mutex m_mutex;
    std::condition_variable m_workCame;
    std::condition_variable m_workEnded;
    std::array<Lane, 3> m_lanes{Lane{coreCount()}, Lane{coreCount() + 8}, Lane{coreCount() + 1}};
    std::size_t m_threads = 0;
};

/// One call of `parallelFor`. A helper that comes late finds nothing left to do, and never touches `job`.
class SharedLoop {
public:
    SharedLoop(std::size_t count, const std::function<void(std::size_t)>& job) : m_count(count), m_job(job) {}

    void work()
    {
        std::size_t done = 0;
        std::exception_ptr thrown;
        for (std::size_t index = m_next++; index < m_count; index = m_next++, ++done) {
            try {
                if (!thrown)
                    m_job(index);
            } catch (...) {
                thrown = std::current_exception();
            }
        }
        const std::scoped_lock lock(m_mutex);
        if (!m_thrown)
            m_thrown = std::move(thrown);
        m_done += done;
        m_progressed.notify_one();
    }

    void wait()
    {
        std::unique_lock lock(m_mutex);
        m_progressed.wait(lock, [this] { return m_done == m_count; });
        if (m_thrown)
            std::rethrow_exception(std::exchange(m_thrown, nullptr));
    }

private:
    const std::size_t m_count;
    const std::function<void(std::size_t)>& m_job;
    std::atomic<std::size_t> m_next = 0;
    std::mutex m_mutex;
    std::condition_variable m_progressed;
    std::size_t m_done = 0;
    std::exception_ptr m_thrown;
};

} // namespace

void startJob(std::function<void()> work, Urgency urgency)
{
    Pool::instance().add(urgency == Urgency::Urgent ? Pool::Urgent : Pool::Normal, std::move(work));
}

void waitForJobs()
{
    Pool::instance().wait();
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job)
{
    const auto loop = std::make_shared<SharedLoop>(count, job);
    for (std::size_t helper = 1; helper < std::min(count, coreCount()); ++helper)
        Pool::instance().add(Pool::Helping, [loop] { loop->work(); });
    loop->work();
    loop->wait();
}

void JobQueue::add(std::function<void()> work)
{
    std::unique_lock lock(m_mutex);
    m_waiting.push_back(std::move(work));
    if (std::exchange(m_isRunning, true))
        return;
    lock.unlock();
    startJob([this] { runAll(); }, Urgency::Urgent);
}

void JobQueue::wait()
{
    std::unique_lock lock(m_mutex);
    m_emptied.wait(lock, [this] { return !m_isRunning; });
}

void JobQueue::runAll()
{
    std::unique_lock lock(m_mutex);
    while (!m_waiting.empty()) {
        std::function<void()> work = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();
        std::exchange(work, nullptr)();
        lock.lock();
    }
    m_isRunning = false;
    m_emptied.notify_all();
}

} // namespace sightline
