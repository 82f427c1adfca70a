#pragma once

#include <string>

class QMenu;

namespace sightline::ui {

class Workbench;

/// Adds the rows that give a class its colour and its icon. There must be a current map.
void fillLookMenu(QMenu& menu, Workbench& bench, const std::string& className);
/// The same for the class of the selected object, in the Object menu.
void addLookAction(Workbench& bench);

} // namespace sightline::ui
