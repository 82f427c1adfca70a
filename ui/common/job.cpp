#include "ui/common/job.h"

#include <QCoreApplication>

#include <atomic>

namespace sightline::ui {

void Job::cancel()
{
    std::exchange(m_cancel, {}).request_stop();
    m_done = nullptr;
    m_progress = 0;
}

void Job::launch(std::function<void(const JobControl&)> work, std::function<void()> done, Urgency urgency)
{
    // Work that was cancelled may still be using Qt when the program ends.
    [[maybe_unused]] static const bool waitsAtTheEnd = (qAddPostRoutine(waitForJobs), true);
    cancel();
    m_done = std::move(done);
    // A job is cancelled before it is destroyed, so one that is not cancelled is still there.
    const auto tell = [cancel = m_cancel.get_token()](const auto& news) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [cancel, news] {
                if (!cancel.stop_requested())
                    news();
            },
            Qt::QueuedConnection);
    };
    const auto progress = [this, tell, percent = std::make_shared<std::atomic<int>>()](double share) {
        if (const int now = static_cast<int>(share * 100); percent->exchange(now) == now)
            return;
        tell([this, share] {
            m_progress = std::max(m_progress, share);
            progressed.notify();
        });
    };
    startJob(
        [this, tell, work = std::move(work), control = JobControl{m_cancel.get_token(), progress}] {
            if (!control.cancel.stop_requested())
                work(control);
            tell([this] { std::exchange(m_done, nullptr)(); });
        },
        urgency);
}

} // namespace sightline::ui
