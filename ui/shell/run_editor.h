#pragma once

namespace sightline::ui {

/// Opens the window on the maps named in the arguments, and returns the exit status once it is closed.
[[nodiscard]] int runEditor(int& argc, char** argv);

} // namespace sightline::ui
