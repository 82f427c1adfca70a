#include "ui/canvas/space_pan.h"
#include "ui/features/files/file_actions.h"
#include "ui/features/files/missing_files.h"
#include "ui/features/help/help.h"
#include "ui/features/history/history_actions.h"
#include "ui/features/layers/layer_actions.h"
#include "ui/features/layers/layers_dock.h"
#include "ui/features/preferences/preferences_dialog.h"
#include "ui/features/problems/problems_dock.h"
#include "ui/features/tilesets/tilesets_dock.h"
#include "ui/features/view/minimap.h"
#include "ui/features/view/view_actions.h"
#include "ui/shell/features.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {

void installFrame(Workbench& bench)
{
    addFileActions(bench);
    addHistoryActions(bench);
    addViewActions(bench);
    addLayerActions(bench);
    addHelpActions(bench);
    addPreferences(bench);
    watchMissingFiles(bench);
    takeSpaceFromDocks(bench.canvas());
    bench.addDock({.id = "layers",
                   .title = Tr::tr("Layers"),
                   .place = DockPlace::LeftTop,
                   .order = 10,
                   .widget = new LayersDock(bench)});
    bench.addDock({.id = "minimap",
                   .title = Tr::tr("Minimap"),
                   .place = DockPlace::LeftTop,
                   .order = 20,
                   .widget = new Minimap(bench)});
    bench.addDock({.id = "problems",
                   .title = Tr::tr("Problems"),
                   .place = DockPlace::LeftBottom,
                   .order = 20,
                   .widget = new ProblemsDock(bench)});
    bench.addDock({.id = "tilesets",
                   .title = Tr::tr("Tilesets"),
                   .place = DockPlace::RightBottom,
                   .order = 30,
                   .widget = new TilesetsDock(bench)});
}

} // namespace sightline::ui
