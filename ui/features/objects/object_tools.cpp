#include "core/objects/object_frame.h"
#include "core/objects/tools/pick_tool.h"
#include "core/objects/tools/points_tool.h"
#include "core/objects/tools/polygon_tool.h"
#include "core/objects/tools/select_tool.h"
#include "core/objects/tools/shape_tool.h"
#include "core/objects/tools/stamp_tool.h"
#include "ui/features/objects/object_actions.h"
#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

template <typename Kind, typename... Arguments>
std::function<std::unique_ptr<Tool>(OpenMap&)> toolMaker(Arguments... arguments)
{
    return [=](OpenMap& open) { return std::make_unique<Kind>(open.editor(), arguments...); };
}

void addPickTool(Workbench& bench)
{
    auto& pending = bench.make<PickRequest>();
    bench.tools().add({.id = "tool.pick",
                       .text = Tr::tr("Pick Target"),
                       .kind = ToolKind::Any,
                       .hint = Tr::tr("Click the object to link to · Esc or right click: give up"),
                       .listed = false,
                       .make = [&pending](OpenMap& open) {
                           return std::make_unique<PickTool>(open.editor(), std::exchange(pending, {}));
                       }});
    bench.listenToCurrentMap([&bench, &pending](OpenMap& open) {
        return open.editor().pickRequested.connect([&bench, &pending](const PickRequest& request) {
            pending = request;
            bench.tools().choose("tool.pick");
            bench.canvas().setFocus();
        });
    });
}

void addPathTool(Workbench& bench)
{
    bench.tools().add(
        {.id = "tool.path",
         .text = Tr::tr("Draw Path"),
         .hint = Tr::tr("Click each point · Enter or right click: done · The object again: a round trip · "
                        "Backspace: one back"),
         .listed = false,
         .make = [](OpenMap& open) {
             const ObjectIds& selection = open.editor().selection();
             return std::make_unique<PolygonTool>(open.editor(),
                                                  selection.empty() ? ObjectId::None : selection.front());
         }});
    bench.actions().add({.id = "object.drawPath",
                         .text = Tr::tr("Dra&w Its Path"),
                         .icon = "polyline",
                         .shortcut = "Shift+P",
                         .menu = Menu::Object,
                         .group = 11,
                         .contextMenu = true,
                         .enabled =
                             [](Workbench& at) {
                                 return hasOneSelectedObject(at) && firstSelectedObject(at) &&
                                        !hasPoints(*firstSelectedObject(at));
                             },
                         .run =
                             [](Workbench& at) {
                                 at.tools().choose("tool.path");
                                 at.canvas().setFocus();
                             }});
}

} // namespace

void addObjectTools(Workbench& bench)
{
    ToolBox& tools = bench.tools();
    tools.add(
        {.id = "tool.select",
         .text = Tr::tr("&Select Objects"),
         .icon = "tool-select",
         .shortcut = "S",
         .group = 10,
         .hint = Tr::tr("Click: select, again for the one below · Shift: add · Drag: move, Ctrl toggles the grid · "
                        "Double click: rename"),
         .make = toolMaker<SelectTool>()});
    tools.add(
        {.id = "tool.points",
         .text = Tr::tr("Edit P&oints"),
         .icon = "tool-points",
         .shortcut = "O",
         .group = 10,
         .hint = Tr::tr("Click a polygon, then drag its points · Double click an edge: add a point · Delete: remove"),
         .make = toolMaker<PointsTool>()});

    const QString drawing = Tr::tr("Click or drag · Shift: equal sides · Alt: from the middle · Ctrl: toggle the grid");
    const QString clicking = Tr::tr("Click to place · Ctrl: toggle the grid");
    const auto addShape = [&](const QString& name, const QString& text, const QString& key, Shape shape) {
        tools.add({.id = "tool." + name,
                   .text = text,
                   .icon = "tool-" + name,
                   .shortcut = key,
                   .hint = shape == Shape::Point ? clicking : drawing,
                   .make = toolMaker<ShapeTool>(shape)});
    };
    addShape("rectangle", Tr::tr("Place &Rectangle"), "R", Shape::Rectangle);
    addShape("point", Tr::tr("Place Po&int"), "I", Shape::Point);
    addShape("ellipse", Tr::tr("Place E&llipse"), "C", Shape::Ellipse);
    addShape("capsule", Tr::tr("Place &Capsule"), "Shift+C", Shape::Capsule);
    tools.add({.id = "tool.polygon",
               .text = Tr::tr("Place &Polygon or Polyline"),
               .icon = "tool-polygon",
               .shortcut = "P",
               .hint = Tr::tr("Click each point · The first point again: polygon · Enter or right click: polyline · "
                              "Backspace: one back"),
               .make = toolMaker<PolygonTool>()});
    addShape("text", Tr::tr("Place T&ext"), "E", Shape::Text);
    tools.add({.id = "tool.tile",
               .text = Tr::tr("Place &Tile Object"),
               .icon = "tool-tile-object",
               .shortcut = "T",
               .group = 30,
               .task = Task::PlacingTiles,
               .hint = Tr::tr("Pick a tile in Tilesets, then click to place it · Ctrl: toggle the grid"),
               .make = [](OpenMap& open) {
                   Editor& editor = open.editor();
                   return std::make_unique<StampTool>(editor, [&editor] { return currentTileObject(editor); });
               }});
    addPickTool(bench);
    addPathTool(bench);
}

bool hasSelectedObjects(Workbench& bench)
{
    return !bench.editor().selection().empty();
}

const Object* firstSelectedObject(Workbench& bench)
{
    return hasSelectedObjects(bench) ? bench.map().findObject(bench.editor().selection().front()) : nullptr;
}

bool hasOneSelectedObject(Workbench& bench)
{
    return bench.editor().selection().size() == 1;
}

} // namespace sightline::ui
