#pragma once

#include <QStringList>
#include <memory>
#include <vector>

namespace sightline::ui {

class OpenMap;
class Workbench;
class Workspace;
struct Tab;

void showTabOfFailedSave(Workspace& workspace, const OpenMap& open);
/// The first few names, and how many more there are.
[[nodiscard]] QString listOfFiles(const QStringList& names);

/// Opens them all, but offers to import an LDtk project.
void openFiles(Workbench& bench, QStringList files);

/// Start to save, after asking where if need be. They return false if the user gave up.
bool saveInPlace(Workbench& bench, OpenMap& open);
bool saveAs(Workbench& bench, OpenMap& open);
/// Offers to save the unsaved edits of each tab, and returns whether all may now be closed. Nothing is saved or
/// discarded until every question has its answer.
[[nodiscard]] bool mayClose(Workbench& bench, const std::vector<std::shared_ptr<Tab>>& tabs);
/// Closes the tab if it may be.
void closeTab(Workbench& bench, Tab& tab);

} // namespace sightline::ui
