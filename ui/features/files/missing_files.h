#pragma once

namespace sightline::ui {

class Workbench;

/// Lists each open map's missing files as problems and in a banner, and offers to locate them.
void watchMissingFiles(Workbench& bench);

} // namespace sightline::ui
