#include "core/objects/links.h"
#include "core/objects/object_frame.h"
#include "core/objects/tools/layer_access.h"
#include "ui/features/objects/canvas/in_place_editor.h"
#include "ui/features/objects/object_actions.h"
#include "ui/features/objects/rename_dialog.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

/// The view in which the user works, with the object in sight.
MapView& viewShowing(Workbench& bench, ObjectId id)
{
    auto* focused = qobject_cast<MapView*>(bench.window()->focusWidget());
    MapView& view = focused ? *focused : bench.canvas();
    const auto bounds = boundsOfObjects(bench.map(), {id});
    if (bounds && !bounds->intersects(view.viewTransform().visible()))
        view.reveal(ObjectIds{id});
    return view;
}

void linkSelection(Workbench& bench)
{
    Editor& editor = bench.editor();
    if (!allowed(editor, checkUnlocked(editor.map(), editor.selection())))
        return;
    // The tool that calls this belongs to the same map as the editor.
    const auto link = [&editor, sources = editor.selection()](ObjectId target) {
        editor.edit(Tr::tr("Link").toStdString(),
                    [&](Map& map) { return linkObjects(map, editor.document().project(), sources, target); });
    };
    editor.pickRequested.notify({editor.selection().front(), link});
}

} // namespace

void addObjectNamingActions(Workbench& bench)
{
    auto& field = bench.make<InPlaceEditor>();
    Workspace& workspace = bench.workspace();
    bench.keep(workspace.renameRequested.connect([&](ObjectId id) { field.editName(viewShowing(bench, id), id); }));
    bench.listenToCurrentMap([&](OpenMap& open) {
        return open.editor().textEditRequested.connect(
            [&](ObjectId id) { field.editText(viewShowing(bench, id), id); });
    });

    const auto add = [&](Action row) {
        row.menu = Menu::Object;
        row.group = 10;
        row.contextMenu = true;
        bench.actions().add(std::move(row));
    };
    add({.id = "object.rename",
         .text = Tr::tr("&Rename"),
         .shortcut = "F2",
         .enabled = hasOneSelectedObject,
         .run = [](Workbench& at) { at.editor().renameRequested.notify(at.editor().selection().front()); }});
    add({.id = "object.editText",
         .text = Tr::tr("Edit Te&xt"),
         .enabled =
             [](Workbench& at) {
                 const Object* only = hasOneSelectedObject(at) ? firstSelectedObject(at) : nullptr;
                 return only && only->shape == Shape::Text;
             },
         .run = [](Workbench& at) { at.editor().textEditRequested.notify(at.editor().selection().front()); }});
    add({.id = "object.link",
         .text = Tr::tr("Lin&k To…"),
         .icon = "link",
         .shortcut = "L",
         .enabled = hasSelectedObjects,
         .run = linkSelection});
    const auto renameMany = [](Workbench& at) { showRenameDialog(at.workspace(), at.window()); };
    add({.id = "object.renameMany",
         .text = Tr::tr("&Batch Rename…"),
         .icon = "batch-rename",
         .shortcut = "Shift+F2",
         .enabled = [](Workbench& at) { return at.map().objectCount() > 0; },
         .run = renameMany});
    add({.id = "object.rename",
         .enabled = [](Workbench& at) { return at.editor().selection().size() > 1; },
         .run = renameMany});
}

} // namespace sightline::ui
