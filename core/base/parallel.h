#pragma once

#include <cstddef>
#include <functional>

namespace sightline {

/// Runs `job(0)` to `job(count - 1)` on all cores and waits for them. The first exception is thrown again here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace sightline
