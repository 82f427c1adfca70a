#include "ui/features/objects/object_actions.h"
#include "ui/features/objects/palette/palette_dock.h"
#include "ui/shell/features.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {

void installObjectEditing(Workbench& bench)
{
    addObjectTools(bench);
    addObjectClipboardActions(bench);
    addObjectNamingActions(bench);
    addObjectArrangingActions(bench);
    addTemplateActions(bench);
    addObjectViewActions(bench);
    showObjectEditingIn(bench, bench.canvas());
    bench.addDock({.id = "palette",
                   .title = Tr::tr("Palette"),
                   .place = DockPlace::RightBottom,
                   .order = 20,
                   .widget = new PaletteDock(bench)});
}

} // namespace sightline::ui
