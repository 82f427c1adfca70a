#pragma once

namespace sightline::cli {

/// Whether the arguments ask for a command, the help or the version, and not for the window.
[[nodiscard]] bool isCommandLine(int argc, char** argv);
/// Needs no display. Returns the exit status.
[[nodiscard]] int runCommandLine(int& argc, char** argv);

} // namespace sightline::cli
