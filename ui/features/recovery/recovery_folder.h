#pragma once

#include <filesystem>
#include <memory>

class QLockFile;

namespace sightline::ui {

/// Where recovery files are kept: in the user's state folder.
[[nodiscard]] std::filesystem::path recoveryFolder();

/// The right to write, restore or remove a recovery file. Null if a running program has held it for `patience`
/// milliseconds.
[[nodiscard]] std::shared_ptr<QLockFile> lockOf(const std::filesystem::path& journal, int patience = 0);

} // namespace sightline::ui
