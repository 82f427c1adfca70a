#include "core/base/jobs.h"
#include "tests/support/suite.h"

#include <QTest>

#include <atomic>
#include <future>

using namespace sightline;

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void loopsWithinLoopsRunEachIndexOnce()
    {
        std::vector<std::atomic<int>> counts(400);
        parallelFor(
            20, [&](std::size_t row) { parallelFor(20, [&](std::size_t column) { ++counts[row * 20 + column]; }); });
        QVERIFY(std::ranges::all_of(counts, [](const std::atomic<int>& count) { return count == 1; }));
    }

    void aLoopThrowsWhatItsJobThrew()
    {
        const auto job = [](std::size_t index) {
            if (index == 77)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, parallelFor(100, job));
    }

    void urgentJobsRunInOrderWhileNormalOnesAreStuck()
    {
        // A `std::latch` would do, but that of MinGW's g++ 12 can miss its waking.
        std::promise<void> release;
        const std::shared_future<void> released = release.get_future().share();
        for (int count = 0; count < 200; ++count)
            startJob([released] { released.wait(); });
        std::vector<int> order;
        JobQueue queue;
        for (int count = 0; count < 50; ++count)
            queue.add([&order, count] { order.push_back(count); });
        queue.wait();
        release.set_value();
        waitForJobs();
        QVERIFY(order.size() == 50 && std::ranges::is_sorted(order));
    }
};

SIGHTLINE_TEST(JobsTest)
#include "jobs_test.moc"
