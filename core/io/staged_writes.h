#pragma once

#include "core/platform/file_update.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

namespace sightline {

/// One of several files that are saved together.
struct StagedWrite {
    std::filesystem::path file{};
    std::optional<FileVersion> seen{}; ///< The version that may be replaced.
    /// Writes through the update, and gives warnings. It is called on any thread.
    std::function<Result<Problems>(FileUpdate&)> write{};
    /// The files before this one are saved even if it cannot be.
    bool isOptional = false;
    std::optional<FileStamp> written{}; ///< Set once the file is saved.
};

/// Stages all files, and only then replaces them, in their order. So a full disk, a read-only file or a change from
/// outside stops the save while all is still as it was. Gives the warnings of all files, or a problem whose message
/// also says which of the others were written.
[[nodiscard]] Result<Problems> writeTogether(std::span<StagedWrite> writes);

} // namespace sightline
