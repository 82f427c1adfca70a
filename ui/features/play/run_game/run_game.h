#pragma once

namespace sightline::ui {

class GameProcess;
class Workbench;

/// The actions that run the project's command, once the user has confirmed it.
void addRunGame(Workbench& bench, GameProcess& game);

} // namespace sightline::ui
