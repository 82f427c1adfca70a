#pragma once

#include "core/platform/descriptor.h"
#include "core/platform/files.h"

// More ways to a `FileStamp`, which allocate nothing. Only `core/platform` uses them.
namespace sightline {

[[nodiscard]] FileStamp stampOf(const Descriptor& file);
[[nodiscard]] FileStamp stampOfName(const char* name);

} // namespace sightline
