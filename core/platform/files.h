#pragma once

#include "core/base/result.h"
#include "core/platform/paths.h"

#include <cstdint>
#include <span>
#include <string_view>

// The only code that calls the operating system directly.
namespace sightline {

/// Reads a regular file of at most `limits::fileBytes`. A pipe, device or folder is refused without being opened.
[[nodiscard]] Result<std::string> readFile(const std::filesystem::path& file);

/// Leaves the old file or the new one, whole, whatever happens: writes a temporary file, syncs it and renames it over
/// the target. Keeps the target's mode, follows a symbolic link, and refuses a read-only file.
[[nodiscard]] Status writeFile(const std::filesystem::path& file, std::span<const std::string_view> pieces);
[[nodiscard]] Status writeFile(const std::filesystem::path& file, std::string_view bytes);
/// Adds to the end of a file that exists, and syncs it. A failure may leave part of `bytes` there.
[[nodiscard]] Status appendToFile(const std::filesystem::path& file, std::string_view bytes);
/// Removes the temporary files that `writeFile` left beside `file` when a program was killed.
void removeStaleTemporaries(const std::filesystem::path& file);

/// Tells one version of a file from the next without reading it. All 0 for a file that is not there.
struct FileStamp {
    std::int64_t size = 0;
    std::int64_t modified = 0; ///< Nanoseconds since 1970.
    std::uint64_t inode = 0;

    bool operator==(const FileStamp&) const = default;
    [[nodiscard]] bool exists() const { return *this != FileStamp(); }
};
[[nodiscard]] FileStamp stampOf(const std::filesystem::path& file);

[[nodiscard]] bool isRegularFile(const std::filesystem::path& file);

/// Tells the system that all of a large, fresh allocation is about to be written, which spares most page faults.
void expectFullUse(void* memory, std::size_t bytes);
/// Hands freed memory back to the system, which the allocator would otherwise keep.
void releaseFreedMemory();

} // namespace sightline
