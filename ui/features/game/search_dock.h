#pragma once

class QWidget;
namespace sightline::ui {

class Workbench;

/// Finds and replaces in all maps of the game. Its list of matches is the preview.
[[nodiscard]] QWidget* makeSearchDock(Workbench& bench);

} // namespace sightline::ui
