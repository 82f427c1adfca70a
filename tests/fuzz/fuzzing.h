#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace sightline::test {

inline std::string textOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), size};
}

/// Ends the run as a finding unless the promise holds.
inline void promise(bool holds, const std::string& what)
{
    if (holds)
        return;
    std::fprintf(stderr, "Broken promise: %s\n", what.c_str());
    std::abort();
}

} // namespace sightline::test
