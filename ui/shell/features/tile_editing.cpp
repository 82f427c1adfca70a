#include "ui/features/maps/map_actions.h"
#include "ui/features/tiles/tile_actions.h"
#include "ui/features/tilesets/tileset_actions.h"
#include "ui/shell/features.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/shared_tilesets.h"

namespace sightline::ui {

void installTileEditing(Workbench& bench)
{
    addTileTools(bench);
    addTileClipboardActions(bench);
    addMapActions(bench);
    addTilesetActions(bench);
    watchSheetWidths(bench);
    for (Connection& sharing : shareTilesets(bench.workspace()))
        bench.keep(std::move(sharing));
}

} // namespace sightline::ui
