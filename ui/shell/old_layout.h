#pragma once

class QMainWindow;

namespace sightline::ui {

class TaskDocks;
class Workbench;

/// For a layout that release 0.1 stored and that has just been restored, in which the docks of all tasks are tabs in
/// one place. Docks that the user has moved away or closed stay so, and a wide right side stays wide.
void migrateOldLayout(QMainWindow& window, const Workbench& bench, TaskDocks& tasks);

} // namespace sightline::ui
