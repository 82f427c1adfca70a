#pragma once

namespace sightline::ui {

class GameProcess;
class Workbench;

/// The actions that run the project's command. A command comes with the project, so from anyone: it runs only once the
/// user has seen and confirmed it for that folder, which is remembered in the preferences.
void addRunGame(Workbench& bench, GameProcess& game);

} // namespace sightline::ui
