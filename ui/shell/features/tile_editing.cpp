#include "ui/actions/tiles/tile_actions.h"
#include "ui/actions/workbench.h"
#include "ui/dialogs/tiles/tile_dialogs.h"
#include "ui/shell/features.h"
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
