#pragma once

namespace sightline::ui {

class Workbench;

/// The Help menu: the list of keys, and About.
void addHelpActions(Workbench& bench);

} // namespace sightline::ui
