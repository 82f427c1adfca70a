#include "ui/actions/file_actions.h"
#include "ui/actions/history_actions.h"
#include "ui/actions/layer_actions.h"
#include "ui/actions/view_actions.h"
#include "ui/actions/workbench.h"
#include "ui/canvas/space_pan.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/missing_files.h"
#include "ui/dialogs/preferences/preferences_dialog.h"
#include "ui/docks/layers_dock.h"
#include "ui/docks/minimap.h"
#include "ui/docks/problems_dock.h"
#include "ui/docks/tilesets_dock.h"
#include "ui/shell/features.h"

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
