#pragma once

namespace sightline::ui {

class Recovery;
class Workbench;

/// Offers unsaved work back, on the start page and in the File menu.
void offerUnsavedWork(Workbench& bench, Recovery& recovery);

} // namespace sightline::ui
