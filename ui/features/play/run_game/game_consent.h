#pragma once

#include <filesystem>
#include <string>
#include <vector>

// A command comes with the project, so from anyone. The preferences remember which the user has seen and confirmed, and
// for which folder.
namespace sightline::ui {

/// The program, then its arguments.
using GameCommand = std::vector<std::string>;

[[nodiscard]] bool isConfirmed(const GameCommand& command, const std::filesystem::path& mapFile);
/// `command` is not empty.
void confirm(const GameCommand& command, const std::filesystem::path& mapFile);

} // namespace sightline::ui
