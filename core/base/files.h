#pragma once

#include "core/base/result.h"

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

[[nodiscard]] bool isRegularFile(const std::filesystem::path& file);
/// Absolute, and without `.` or `..`. Symbolic links are left alone.
[[nodiscard]] std::filesystem::path normalPath(const std::filesystem::path& path);

/// Tells the system that all of a large, fresh allocation is about to be written, which spares most page faults.
void expectFullUse(void* memory, std::size_t bytes);
/// Hands freed memory back to the system, which the allocator would otherwise keep.
void releaseFreedMemory();

} // namespace sightline
