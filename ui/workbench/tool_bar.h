#pragma once

class QToolBar;

namespace sightline::ui {

class Workbench;

/// Replaces what the bar held by the rows of the action table that ask to be there. Of the tools for objects and for
/// tiles it shows only the kind in use.
void fillToolBar(QToolBar& bar, Workbench& bench);

} // namespace sightline::ui
