#include "core/objects/arranging.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"
#include "core/objects/polygon_points.h"
#include "core/objects/tools/layer_access.h"
#include "ui/features/objects/object_actions.h"
#include "ui/workbench/workbench.h"

#include <QMenu>

namespace sightline::ui {
namespace {

using SelectionChange = std::function<void(Map&, const ObjectIds&)>;

/// Adds a row that changes a selection of at least `least` objects, as one undo step named after the row.
void addSelectionRow(Workbench& bench, Action row, std::size_t least, const SelectionChange& change)
{
    row.menu = Menu::Object;
    row.group = 30;
    row.contextMenu = true;
    if (!row.enabled)
        row.enabled = [least](Workbench& at) { return at.editor().selection().size() >= least; };
    row.run = [label = plainName(row).toStdString(), change](Workbench& at) {
        editSelection(at.editor(), label, [&](Map& map, const ObjectIds& ids) {
            change(map, ids);
            return Status{};
        });
    };
    bench.actions().add(std::move(row));
}

void addTransformRows(Workbench& bench)
{
    const QString submenu = Tr::tr("Trans&form");
    const auto addFlip = [&](const QString& id, const QString& text, const QString& key, Axis axis) {
        bench.actions().add({.id = id,
                             .text = text,
                             .shortcut = key,
                             .menu = Menu::Object,
                             .submenu = submenu,
                             .group = 30,
                             .contextMenu = true,
                             .enabled = hasSelectedObjects,
                             .run = [axis](Workbench& at) {
                                 editSelection(
                                     at.editor(), Tr::tr("Flip", "undo step").toStdString(),
                                     [axis](Map& map, const ObjectIds& ids) { return flipObjects(map, ids, axis); });
                             }});
    };
    addFlip("object.flipHorizontally", Tr::tr("Flip &Horizontally"), "X", Axis::Horizontal);
    addFlip("object.flipVertically", Tr::tr("Flip &Vertically"), "Y", Axis::Vertical);
    const auto addTurn = [&](const QString& id, const QString& text, const QString& key, double degrees) {
        addSelectionRow(bench, {.id = id, .text = text, .shortcut = key, .submenu = submenu}, 1,
                        [degrees](Map& map, const ObjectIds& ids) {
                            rotateObjects(map, ids, boundsOfObjects(map, ids).value_or(Rect{}).center(), degrees);
                        });
    };
    addTurn("object.rotateRight", Tr::tr("Rotate &Right"), "Z", 90);
    addTurn("object.rotateLeft", Tr::tr("Rotate &Left"), "Shift+Z", -90);
    addSelectionRow(bench,
                    {.id = "object.toggleClosed",
                     .text = Tr::tr("&Open or Close Polygon"),
                     .submenu = submenu,
                     .enabled =
                         [](Workbench& at) {
                             const Object* first = firstSelectedObject(at);
                             return first && hasPoints(*first);
                         }},
                    1, toggleClosed);
}

void addAlignRows(Workbench& bench)
{
    const QString submenu = Tr::tr("&Align");
    const auto align = [&](const QString& name, const QString& text, Axis axis, double share) {
        addSelectionRow(bench, {.id = "object.align" + name, .text = text, .submenu = submenu}, 2,
                        [axis, share](Map& map, const ObjectIds& ids) { alignObjects(map, ids, axis, share); });
    };
    align("Left", Tr::tr("Align &Left Edges"), Axis::Horizontal, 0);
    align("Center", Tr::tr("Align in a &Column"), Axis::Horizontal, 0.5);
    align("Right", Tr::tr("Align &Right Edges"), Axis::Horizontal, 1);
    align("Top", Tr::tr("Align &Top Edges"), Axis::Vertical, 0);
    align("Middle", Tr::tr("Align in a Ro&w"), Axis::Vertical, 0.5);
    align("Bottom", Tr::tr("Align &Bottom Edges"), Axis::Vertical, 1);
    const auto distribute = [&](const QString& id, const QString& text, Axis axis) {
        addSelectionRow(bench, {.id = id, .text = text, .submenu = submenu}, 3,
                        [axis](Map& map, const ObjectIds& ids) { distributeObjects(map, ids, axis); });
    };
    distribute("object.distributeHorizontally", Tr::tr("Distribute &Horizontally"), Axis::Horizontal);
    distribute("object.distributeVertically", Tr::tr("Distribute &Vertically"), Axis::Vertical);
}

void restackSelection(Workbench& bench, Restack how)
{
    Editor& editor = bench.editor();
    const bool up = how == Restack::Raise || how == Restack::ToTop;
    const bool done = editSelection(editor, (up ? Tr::tr("Raise") : Tr::tr("Lower")).toStdString(),
                                    [how](Map& map, const ObjectIds& ids) {
                                        restackObjects(map, ids, how);
                                        return Status{};
                                    });
    const Layer& layer = *editor.map().layerOf(editor.selection().front());
    if (!done || layer.as<ObjectLayer>()->drawOrder != DrawOrder::TopDown)
        return;
    OpenMap& open = *bench.current();
    const auto drawInOrder = [&open, id = layer.id] {
        open.editor().edit(Tr::tr("Draw in Order").toStdString(), [id](Map& map) {
            if (Layer* changed = map.findLayer(id))
                changed->as<ObjectLayer>()->drawOrder = DrawOrder::Index;
            return Status{};
        });
        open.hideBanner("draw-order");
    };
    open.showBanner("draw-order",
                    {.text = Tr::tr("“%1” draws its objects from the top down, so their order shows only in the file.")
                                 .arg(toQt(layer.name)),
                     .choices = {{Tr::tr("Draw in Order"), drawInOrder}}});
}

void addOrderRows(Workbench& bench)
{
    const auto add = [&](const QString& id, const QString& text, const QString& key, Restack how) {
        bench.actions().add({.id = id,
                             .text = text,
                             .shortcut = key,
                             .menu = Menu::Object,
                             .submenu = Tr::tr("&Order"),
                             .group = 30,
                             .contextMenu = true,
                             .enabled = hasSelectedObjects,
                             .run = [how](Workbench& at) { restackSelection(at, how); }});
    };
    add("object.order.raise", Tr::tr("&Raise"), "PgUp", Restack::Raise);
    add("object.order.lower", Tr::tr("&Lower"), "PgDown", Restack::Lower);
    add("object.order.top", Tr::tr("Raise to &Top"), "Home", Restack::ToTop);
    add("object.order.bottom", Tr::tr("Lower to &Bottom"), "End", Restack::ToBottom);
}

void listTargetLayers(Workbench& bench, QMenu& menu)
{
    std::vector<PlacedLayer> layers = placedLayers(bench.map());
    std::ranges::reverse(layers);
    for (const PlacedLayer& placed : layers) {
        if (!placed.layer->as<ObjectLayer>())
            continue;
        const QString name = placed.layer->name.empty() ? Tr::tr("(no name)") : plainCaption(toQt(placed.layer->name));
        menu.addAction(name, [&bench, id = placed.layer->id] {
            const bool done = editSelection(bench.editor(), Tr::tr("Move to Layer").toStdString(),
                                            [id](Map& map, const ObjectIds& ids) {
                                                const auto target = placedLayer(map, id);
                                                const Status open = target ? checkLayerIsOpen(map, *target) : Status{};
                                                return open ? moveObjectsToLayer(map, ids, id) : open;
                                            });
            if (done)
                bench.editor().setCurrentLayer(id);
        });
    }
}

} // namespace

void addObjectArrangingActions(Workbench& bench)
{
    addTransformRows(bench);
    addAlignRows(bench);
    addOrderRows(bench);
    addSelectionRow(bench,
                    {.id = "object.replaceTile",
                     .text = Tr::tr("&Use the Picked Tile"),
                     .enabled =
                         [](Workbench& at) {
                             const Object* first = firstSelectedObject(at);
                             return first && first->shape == Shape::Rectangle && at.editor().currentTile() != 0;
                         }},
                    1,
                    [&bench](Map& map, const ObjectIds& ids) { replaceTiles(map, ids, bench.editor().currentTile()); });
    bench.actions().add({.id = "object.moveToLayer",
                         .text = Tr::tr("Mo&ve to Layer"),
                         .menu = Menu::Object,
                         .group = 30,
                         .contextMenu = true,
                         .enabled = hasSelectedObjects,
                         .fill = listTargetLayers});
}

} // namespace sightline::ui
