
#include "ui/canvas/key_pointer.h"
#include "ui/canvas/space_pan.h"
#include "ui/common/preferences.h"
#include "ui/features/features.h"
#include "ui/features/view/minimap.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

void addCanvasSwitch(Workbench& bench, bool ViewOptions::*option, Action row)
{
    const auto set = [&bench, option](bool on) {
        ViewOptions options = bench.canvas().options();
        options.*option = on;
        bench.canvas().setOptions(options);
    };
    set(preferences().value(row.id, bench.canvas().options().*option).toBool());
    row.menu = Menu::View;
    row.group = 20;
    row.needsMap = false;
    row.checked = [option](Workbench& on) { return on.canvas().options().*option; };
    row.run = [option, set, id = row.id](Workbench& on) {
        set(!(on.canvas().options().*option));
        preferences().setValue(id, on.canvas().options().*option);
    };
    bench.actions().add(std::move(row));
}

} // namespace

void installView(Workbench& bench)
{
    ActionTable& table = bench.actions();
    table.add({.id = "view.zoomIn",
               .text = Tr::tr("Zoom &In"),
               .icon = "zoom-in",
               .shortcut = "Ctrl++; Ctrl+=; +; =",
               .menu = Menu::View,
               .group = 10,
               .run = [](Workbench& on) { on.canvas().zoomBy(1); }});
    table.add({.id = "view.zoomOut",
               .text = Tr::tr("Zoom &Out"),
               .icon = "zoom-out",
               .shortcut = "Ctrl+-; -",
               .menu = Menu::View,
               .group = 10,
               .run = [](Workbench& on) { on.canvas().zoomBy(-1); }});
    table.add({.id = "view.actualSize",
               .text = Tr::tr("&Actual Size"),
               .shortcut = "Ctrl+0; 0",
               .menu = Menu::View,
               .group = 10,
               .run = [](Workbench& on) { on.canvas().zoomTo(1); }});
    table.add({.id = "view.fit",
               .text = Tr::tr("&Fit Map in View"),
               .icon = "fit",
               .shortcut = "Ctrl+/",
               .menu = Menu::View,
               .group = 10,
               .toolbar = true,
               .run = [](Workbench& on) { on.canvas().fitMap(); }});

    addCanvasSwitch(
        bench, &ViewOptions::grid,
        {.id = "view.grid", .text = Tr::tr("Show &Grid"), .icon = "grid", .shortcut = "Ctrl+G", .toolbar = true});
    addCanvasSwitch(bench, &ViewOptions::animate, {.id = "view.animation", .text = Tr::tr("Show &Tile Animations")});
    addCanvasSwitch(bench, &ViewOptions::parallax, {.id = "view.parallax", .text = Tr::tr("Show Paralla&x")});
    addCanvasSwitch(bench, &ViewOptions::highlightLayer,
                    {.id = "view.highlightLayer", .text = Tr::tr("&Highlight Current Layer"), .shortcut = "H"});

    auto& pointer = bench.make<KeyPointer>(bench.canvas());
    bench.keep(pointer.switched.connect([&bench, &pointer] {
        bench.setHint(pointer.isOn() ? Tr::tr("Arrows: move by a cell · Alt: by a pixel · Space: click, or hold it to "
                                              "drag · Menu: the context menu · F4: done")
                                     : QString());
        bench.actions().refresh();
    }));
    table.add({.id = "view.keyPointer",
               .text = Tr::tr("&Keyboard Pointer"),
               .shortcut = "F4",
               .menu = Menu::View,
               .group = 70,
               .checked = [&pointer](Workbench&) { return pointer.isOn(); },
               .run = [&pointer](Workbench&) { pointer.setOn(!pointer.isOn()); }});

    table.add({.id = "view.darkTheme",
               .text = Tr::tr("&Dark Theme"),
               .menu = Menu::View,
               .group = 90,
               .needsMap = false,
               .checked = [](Workbench&) { return theme().dark; },
               .run =
                   [](Workbench&) {
                       applyTheme(!theme().dark);
                       preferences().setValue("view.darkTheme", theme().dark);
                   }});
    takeSpaceFromDocks(bench.canvas());
    bench.addDock({.id = "minimap",
                   .title = Tr::tr("Minimap"),
                   .place = DockPlace::LeftTop,
                   .order = 20,
                   .widget = new Minimap(bench.workspace(), bench.canvas())});
}

} // namespace sightline::ui
