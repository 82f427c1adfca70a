#pragma once

namespace sightline::ui {

class Workbench;

/// Offers, in a banner, to renumber a map's tiles when one of its sheets has changed in width.
void watchSheetWidths(Workbench& bench);

} // namespace sightline::ui
