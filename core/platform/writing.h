#pragma once

#include "core/platform/descriptor.h"
#include "core/platform/files.h"

// What all ways of writing a file share. Only `core/platform` uses it.
namespace sightline {

/// `error` is as `errno`.
[[nodiscard]] tl::unexpected<Problem> writingFailure(const std::filesystem::path& file, int error);
/// Opens nothing but a regular file that exists.
[[nodiscard]] Descriptor openToWrite(const std::filesystem::path& file);
/// False only if another holds the lock.
bool tryLock(const Descriptor& file);

} // namespace sightline
