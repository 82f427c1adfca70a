#include "ui/features/features.h"
#include "ui/features/objects/list/objects_dock.h"
#include "ui/features/objects/looks/look_menu.h"
#include "ui/features/objects/object_actions.h"
#include "ui/features/objects/palette/palette_dock.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {

void installObjects(Workbench& bench)
{
    auto& palettes = bench.make<PerMap<MapPalette>>();
    addObjectTools(bench);
    addObjectClipboardActions(bench);
    addObjectNamingActions(bench);
    addObjectArrangingActions(bench);
    addTemplateActions(bench, palettes);
    addObjectViewActions(bench);
    showObjectEditingIn(bench, bench.canvas());
    addLookAction(bench);
    auto* palette = new PaletteDock(bench, palettes);
    bench.addDock({.id = "palette",
                   .title = Tr::tr("Palette"),
                   .place = DockPlace::Right,
                   .order = 20,
                   .tasks = {Task::Placing},
                   .neededHeight = [palette](int width) { return palette->neededHeight(width); },
                   .widget = palette});
    bench.addDock({.id = "objects",
                   .title = Tr::tr("Objects"),
                   .place = DockPlace::LeftBottom,
                   .order = 10,
                   .widget = makeObjectsDock(bench.workspace(), bench.canvas(), bench.actions())});
}

} // namespace sightline::ui
