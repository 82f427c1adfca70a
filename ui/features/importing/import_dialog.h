#pragma once

#include <filesystem>

namespace sightline::ui {

class Workbench;

/// Asks for the folder, and before any file is replaced. Then it imports, opens the game and shows the report.
void askToImport(Workbench& bench, const std::filesystem::path& project);

} // namespace sightline::ui
