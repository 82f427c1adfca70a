#pragma once

namespace sightline::ui {

class OpenMap;
class Workbench;
struct Tab;

void addFileActions(Workbench& bench);

/// Start to save, after asking where if need be. They return false if the user gave up.
bool saveInPlace(Workbench& bench, OpenMap& open);
bool saveAs(Workbench& bench, OpenMap& open);
/// Offers to save the tab's unsaved work, and returns whether it may now be closed.
[[nodiscard]] bool mayClose(Workbench& bench, Tab& tab);

} // namespace sightline::ui
