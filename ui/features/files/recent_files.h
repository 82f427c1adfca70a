#pragma once

#include <QStringList>

#include <filesystem>

namespace sightline::ui {

/// The maps last opened or saved that are still there, the latest first.
[[nodiscard]] QStringList recentFiles();
void rememberFile(const std::filesystem::path& file);
void forgetRecentFiles();

} // namespace sightline::ui
