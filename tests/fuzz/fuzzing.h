#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

namespace sightline::test {

inline std::string textOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), size};
}

/// For readers that take a path. The file is in the current folder, which `dev.sh fuzz` keeps apart for each fuzzer.
inline std::filesystem::path fileHolding(const std::string& bytes)
{
    const std::filesystem::path file = std::filesystem::absolute("fuzzed");
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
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
