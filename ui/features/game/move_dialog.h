#pragma once

#include <filesystem>

namespace sightline::ui {

class Workbench;

/// Asks where the file is to go, shows what that will change, and moves it. Unsaved edits are saved first, if the user
/// agrees, since a move is made on the disk.
void askToMove(Workbench& bench, const std::filesystem::path& file);

} // namespace sightline::ui
