#pragma once

class QWidget;

namespace sightline::ui {

class GameProcess;
class Workbench;

/// What the user's game prints, with buttons to run and to stop it.
[[nodiscard]] QWidget* makeOutputDock(Workbench& bench, GameProcess& game);

} // namespace sightline::ui
