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

/// Replaces whatever the file holds, as `FileUpdate::write` does. To change what was read from it, use that class.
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
    /// Unlike `modified`, no program can set it back. A rename or a new mode changes it too.
    std::int64_t changed = 0;

    bool operator==(const FileStamp&) const = default;
    [[nodiscard]] bool exists() const { return *this != FileStamp(); }
    /// Leaves `changed` aside.
    [[nodiscard]] bool isSameWriteAs(const FileStamp& other) const
    {
        return size == other.size && modified == other.modified && inode == other.inode;
    }
};
[[nodiscard]] FileStamp stampOf(const std::filesystem::path& file);

[[nodiscard]] bool isRegularFile(const std::filesystem::path& file);

/// Lets the program have as many files open as the system allows. Each file of a save holds two until all are staged.
void allowManyOpenFiles();

/// Tells the system that all of a large, fresh allocation is about to be written, which spares most page faults.
void expectFullUse(void* memory, std::size_t bytes);
/// Hands freed memory back to the system, which the allocator would otherwise keep.
void releaseFreedMemory();

} // namespace sightline
