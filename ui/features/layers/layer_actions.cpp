#include "ui/features/layers/layer_actions.h"

#include "core/layers/layer_settings.h"
#include "core/layers/layer_tree.h"
#include "ui/features/features.h"
#include "ui/features/layers/layers_dock.h"
#include "ui/workbench/workbench.h"

#include <set>

namespace sightline::ui {
namespace {

/// All of `ids` get the opposite of what the last one has.
void toggleLayerFlag(Editor& editor, const std::vector<LayerId>& ids, bool LayerSettings::*flag, const QString& setting,
                     const QString& clearing)
{
    const Layer* layer = ids.empty() ? nullptr : editor.map().findLayer(ids.back());
    const bool on = layer && !(layer->*flag);
    editor.edit((on ? setting : clearing).toStdString(), [&](Map& map) {
        Status done;
        for (const LayerId id : ids) {
            if (done)
                done = changeLayerSettings(map, id, [&](LayerSettings& settings) { settings.*flag = on; });
        }
        return done;
    });
}

/// The selected layers that are in no selected group, bottom first.
std::vector<LayerId> outermostSelected(const Editor& editor)
{
    std::set<LayerId> within;
    std::vector<LayerId> ids;
    for (const PlacedLayer& placed : layersWithin(editor.map(), editor.selectedLayers())) {
        if (!within.contains(placed.parent))
            ids.push_back(placed.layer->id);
        within.insert(placed.layer->id);
    }
    return ids;
}

/// Gives the layer that takes the place of the last.
Result<LayerId> removeLayers(Map& map, const std::vector<LayerId>& ids)
{
    LayerId next = LayerId::None;
    for (const LayerId id : ids) {
        next = layerNextTo(map, id);
        if (const Status removed = removeLayer(map, id); !removed)
            return failure(removed.error());
    }
    return next;
}

/// The new group stands where the top one stood.
Result<LayerId> groupLayers(Map& map, std::vector<LayerId> ids)
{
    Result<LayerId> group = groupLayer(map, ids.back(), Tr::tr("Group").toStdString());
    for (ids.pop_back(); group && !ids.empty(); ids.pop_back()) {
        if (const Status moved = moveLayer(map, ids.back(), {*group, 0}); !moved)
            return failure(moved.error());
    }
    return group;
}

void chooseNeighbourLayer(Editor& editor, std::ptrdiff_t step)
{
    std::vector<LayerId> ids;
    editor.map().forEachLayer([&](const Layer& layer) { ids.push_back(layer.id); });
    const auto at = std::ranges::find(ids, editor.currentLayer()) - ids.begin();
    editor.selectOnlyLayer(ids[static_cast<std::size_t>((at + step + std::ssize(ids)) % std::ssize(ids))]);
}

void showOrHideOthers(Workbench& bench)
{
    bench.editor().edit(Tr::tr("Show or Hide Other Layers").toStdString(),
                        [&](Map& map) { return toggleOtherLayers(map, bench.editor().currentLayer()); });
}

using LayerEdit = std::function<Result<LayerId>(Map&, LayerId current)>;

/// Runs an edit of the current layer, and goes to the layer that it gives.
std::function<void(Workbench&)> editingLayer(const QString& label, const LayerEdit& change)
{
    return [label, change](Workbench& bench) {
        bench.current()->cancelGesture();
        Editor& editor = bench.editor();
        LayerId next = editor.currentLayer();
        editor.edit(label.toStdString(),
                    [&](Map& map) { return change(map, next).map([&](LayerId id) { next = id; }); });
        if (editor.map().findLayer(next))
            editor.selectOnlyLayer(next);
    };
}

bool hasCurrentLayer(Workbench& bench)
{
    return bench.map().findLayer(bench.editor().currentLayer()) != nullptr;
}

void addNewLayerActions(Workbench& bench)
{
    const auto add = [&](const QString& kindName, const QString& text, const QString& name, LayerKind kind) {
        bench.actions().add({.id = "layer.add." + kindName,
                             .text = text,
                             .icon = "layer-" + kindName,
                             .menu = Menu::Layer,
                             .group = 10,
                             .run = editingLayer(Tr::tr("Add Layer"), [kind, name](Map& map, LayerId current) {
                                 return addLayer(map, kind, name.toStdString(), current);
                             })});
    };
    add("tiles", Tr::tr("New &Tile Layer"), Tr::tr("Tiles"), LayerKind::Tiles);
    add("objects", Tr::tr("New Ob&ject Layer"), Tr::tr("Objects"), LayerKind::Objects);
    add("image", Tr::tr("New &Image Layer"), Tr::tr("Image"), LayerKind::Image);
    add("group", Tr::tr("&New Group"), Tr::tr("Group"), LayerKind::Group);
}

void addLayerTreeActions(Workbench& bench)
{
    const auto add = [&](int group, Action row, const LayerEdit& change) {
        row.menu = Menu::Layer;
        row.group = group;
        row.enabled = row.enabled ? row.enabled : hasCurrentLayer;
        row.run = editingLayer(plainName(row), change);
        bench.actions().add(std::move(row));
    };
    add(20,
        {.id = "layer.duplicate", .text = Tr::tr("&Duplicate Layer"), .icon = "layer-copy", .shortcut = "Ctrl+Shift+D"},
        [&bench](Map& map, LayerId id) { return duplicateLayer(map, id, bench.editor().document().project()); });
    add(20,
        {.id = "layer.merge",
         .text = Tr::tr("&Merge Layer Down"),
         .enabled = [](Workbench& on) { return mergeTarget(on.map(), on.editor().currentLayer()) != nullptr; }},
        mergeLayerDown);
    add(20, {.id = "layer.delete", .text = Tr::tr("D&elete Layer"), .icon = "trash"},
        [&bench](Map& map, LayerId) { return removeLayers(map, outermostSelected(bench.editor())); });
    for (const bool up : {true, false}) {
        add(30,
            {.id = up ? "layer.raise" : "layer.lower",
             .text = up ? Tr::tr("&Raise Layer") : Tr::tr("Lo&wer Layer"),
             .icon = up ? "move-up" : "move-down",
             .shortcut = up ? "Ctrl+Shift+Up" : "Ctrl+Shift+Down",
             .enabled =
                 [up](Workbench& on) { return placeBeside(on.map(), on.editor().currentLayer(), up).has_value(); }},
            [up](Map& map, LayerId id) {
                return moveLayer(map, id, placeBeside(map, id, up).value_or(LayerPlace{})).map([id] { return id; });
            });
    }
    add(30, {.id = "layer.group", .text = Tr::tr("&Group Layer")},
        [&bench](Map& map, LayerId) { return groupLayers(map, outermostSelected(bench.editor())); });
    const auto isOnGroup = [](Workbench& on) {
        return hasCurrentLayer(on) && on.map().findLayer(on.editor().currentLayer())->as<GroupLayer>();
    };
    add(30, {.id = "layer.ungroup", .text = Tr::tr("&Ungroup"), .enabled = isOnGroup}, [](Map& map, LayerId id) {
        const std::vector<Layer>& members = map.findLayer(id)->as<GroupLayer>()->layers;
        const LayerId next = members.empty() ? layerNextTo(map, id) : members.back().id;
        return ungroupLayer(map, id).map([next] { return next; });
    });
}

} // namespace

void toggleLayersVisible(Editor& editor, const std::vector<LayerId>& ids)
{
    toggleLayerFlag(editor, ids, &LayerSettings::visible, Tr::tr("Show Layer"), Tr::tr("Hide Layer"));
}

void toggleLayersLocked(Editor& editor, const std::vector<LayerId>& ids)
{
    toggleLayerFlag(editor, ids, &LayerSettings::locked, Tr::tr("Lock Layer"), Tr::tr("Unlock Layer"));
}

void installLayers(Workbench& bench)
{
    addNewLayerActions(bench);
    addLayerTreeActions(bench);
    const auto add = [&](int group, Action row) {
        row.menu = Menu::Layer;
        row.group = group;
        row.enabled = hasCurrentLayer;
        bench.actions().add(std::move(row));
    };
    add(60,
        {.id = "layer.above", .text = Tr::tr("Select Layer &Above"), .shortcut = "Ctrl+PgUp", .run = [](Workbench& on) {
             chooseNeighbourLayer(on.editor(), 1);
         }});
    add(60, {.id = "layer.below",
             .text = Tr::tr("Select Layer &Below"),
             .shortcut = "Ctrl+PgDown",
             .run = [](Workbench& on) { chooseNeighbourLayer(on.editor(), -1); }});
    add(70, {.id = "layer.visible",
             .text = Tr::tr("&Show or Hide Layer"),
             .icon = "eye",
             .shortcut = "Ctrl+H",
             .run = [](Workbench& on) { toggleLayersVisible(on.editor(), on.editor().selectedLayers()); }});
    add(70, {.id = "layer.locked",
             .text = Tr::tr("&Lock or Unlock Layer"),
             .icon = "lock",
             .shortcut = "Ctrl+L",
             .run = [](Workbench& on) { toggleLayersLocked(on.editor(), on.editor().selectedLayers()); }});
    add(70, {.id = "layer.others",
             .text = Tr::tr("Show or Hide &Other Layers"),
             .shortcut = "Ctrl+Shift+H",
             .run = showOrHideOthers});
    auto* dock = new LayersDock(bench.workspace(), bench.actions());
    bench.keep(dock->rowsChanged.connect([&bench] { bench.dockNeedsChanged.notify(); }));
    bench.addDock({.id = "layers",
                   .title = Tr::tr("Layers"),
                   .place = DockPlace::LeftTop,
                   .order = 10,
                   .neededHeight = [dock](int) { return dock->neededHeight(); },
                   .widget = dock});
}

} // namespace sightline::ui
