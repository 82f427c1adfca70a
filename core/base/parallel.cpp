#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace sightline {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job)
{
    static const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            job(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t helper = 1; helper < std::min(count, cores); ++helper)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
    work();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace sightline
