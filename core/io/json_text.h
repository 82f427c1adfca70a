#pragma once

#include "core/base/result.h"

#include <string_view>

// For JSON files other than maps, such as settings and projects, which are small enough to handle as a DOM.
namespace sightline {

/// Refuses text that is not JSON, with its line, column and cause, or that nests past the limit.
[[nodiscard]] Status checkJson(std::string_view text, const std::filesystem::path& file);

/// The JSON value `updated` in the bytes of `original`: only what differs in meaning is rewritten, and what is new is
/// written in its siblings' style.
[[nodiscard]] Result<std::string> patchJson(std::string_view original, std::string_view updated,
                                            const std::filesystem::path& file);

/// `text`, which is that of `file`, with each property or member of the type `file` that names `from` naming `to`.
[[nodiscard]] Result<std::string> withMovedFile(const std::string& text, const std::filesystem::path& file,
                                                const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace sightline
