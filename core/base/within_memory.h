#pragma once

#include "core/base/result.h"
#include "core/base/words.h"

#include <new>

namespace sightline {

/// Runs `work`, which returns a `Result`. Running out of memory is a failure, and does not take unsaved maps down.
template <typename Work>
auto withinMemory(const std::filesystem::path& file, const Work& work) -> decltype(work())
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return failure(Words::tr("There is not enough memory."), file);
    }
}

} // namespace sightline
