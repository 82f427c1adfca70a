#pragma once

#include <bit>
#include <cstdint>

namespace sightline {

/// Gives `visit` the first bit of each run of set bits, and the one past its last, from the lowest up.
template <typename Visit>
void forEachBitRun(std::uint32_t bits, Visit visit)
{
    while (bits != 0) {
        const int start = std::countr_zero(bits);
        const int end = start + std::countr_one(bits >> start);
        visit(start, end);
        bits = end == 32 ? 0 : bits >> end << end;
    }
}

} // namespace sightline
