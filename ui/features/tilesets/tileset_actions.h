#pragma once

namespace sightline::ui {

class Workbench;

/// Adding, editing, embedding, exporting and removing; and what a dropped image or tileset does.
void installTilesets(Workbench& bench);
/// Offers, in a banner, to renumber a map's tiles when one of its sheets has changed in width.
void watchSheetWidths(Workbench& bench);

} // namespace sightline::ui
