#pragma once

class QWidget;

namespace sightline::ui {

class ActionTable;
class GameProcess;

/// What the user's game prints, with buttons to run and to stop it.
[[nodiscard]] QWidget* makeOutputDock(const ActionTable& actions, GameProcess& game);

} // namespace sightline::ui
