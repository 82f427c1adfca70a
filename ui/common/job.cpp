#include "ui/common/job.h"

#include <QCoreApplication>

#include <QEvent>
#include <atomic>

namespace sightline::ui {

namespace {

/// The calls go through a queue of our own, since ThreadSanitizer cannot see that Qt's orders them.
class Mailbox : public QObject {
public:
    static Mailbox& instance()
    {
        static auto* const mailbox = new Mailbox;
        return *mailbox;
    }

    void post(std::function<void()> call)
    {
        const std::scoped_lock lock(m_mutex);
        m_calls.push_back(std::move(call));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User)); // `runEditor` asks for this type early.
    }

private:
    Mailbox() { moveToThread(QCoreApplication::instance()->thread()); }

    void customEvent(QEvent* /*event*/) override
    {
        std::unique_lock lock(m_mutex);
        const std::function<void()> call = std::move(m_calls.front());
        m_calls.pop_front();
        lock.unlock();
        call();
    }

    std::mutex m_mutex;
    std::deque<std::function<void()>> m_calls;
};

} // namespace

void onWindowThread(std::function<void()> call)
{
    Mailbox::instance().post(std::move(call));
}

void Job::finish()
{
    if (!isRunning())
        return;
    m_worked.wait();
    const std::function<void()> done = m_done;
    cancel();
    done();
}

void Job::cancel()
{
    std::exchange(m_cancel, {}).request_stop();
    m_done = nullptr;
    m_progress = 0;
}

void Job::launch(std::function<void(const JobControl&)> work, std::function<void()> done, Urgency urgency)
{
    // Work that was cancelled may still be using Qt when the program ends.
    [[maybe_unused]] static const bool waitsAtTheEnd = (Mailbox::instance(), qAddPostRoutine(waitForJobs), true);
    cancel();
    m_done = std::move(done);
    // A job is cancelled before it is destroyed, so one that is not cancelled is still there.
    const auto tell = [cancel = m_cancel.get_token()](const auto& news) {
        onWindowThread([cancel, news] {
            if (!cancel.stop_requested())
                news();
        });
    };
    const auto progress = [this, tell, percent = std::make_shared<std::atomic<int>>()](double share) {
        if (const int now = static_cast<int>(share * 100); percent->exchange(now) == now)
            return;
        tell([this, share] {
            m_progress = std::max(m_progress, share);
            progressed.notify();
        });
    };
    const auto worked = std::make_shared<std::promise<void>>();
    m_worked = worked->get_future();
    startJob(
        [this, tell, worked, work = std::move(work), control = JobControl{m_cancel.get_token(), progress}] {
            if (!control.cancel.stop_requested())
                work(control);
            worked->set_value();
            tell([this] { finish(); });
        },
        urgency);
}

} // namespace sightline::ui
