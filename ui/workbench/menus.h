#pragma once

#include "ui/workbench/action_table.h"

class QMenuBar;

// Menus, built from the action table.
namespace sightline::ui {

/// Replaces what the bar held before.
void fillMenuBar(QMenuBar& bar, ActionTable& table);
/// Adds the rows that `wanted` picks, with lines between their groups.
void fillMenu(QMenu& menu, const ActionTable& table, const std::function<bool(const ActionTable::Entry&)>& wanted);
/// Adds the rows of the canvas's menu that are enabled now.
void fillContextMenu(QMenu& menu, ActionTable& table);

} // namespace sightline::ui
