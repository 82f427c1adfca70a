#include "ui/actions/layer_actions.h"

#include "core/edit/layer_settings.h"
#include "ui/actions/workbench.h"

namespace sightline::ui {
namespace {

void toggleLayerFlag(Editor& editor, LayerId id, bool LayerSettings::*flag, const QString& setting,
                     const QString& clearing)
{
    const Layer* layer = editor.map().findLayer(id);
    const bool on = layer && !(layer->*flag);
    editor.edit((on ? setting : clearing).toStdString(), [&](Map& map) {
        return changeLayerSettings(map, id, [&](LayerSettings& settings) { settings.*flag = on; });
    });
}

void chooseNeighbourLayer(Editor& editor, std::ptrdiff_t step)
{
    std::vector<LayerId> ids;
    editor.map().forEachLayer([&](const Layer& layer) { ids.push_back(layer.id); });
    const auto at = std::ranges::find(ids, editor.currentLayer()) - ids.begin();
    editor.setCurrentLayer(ids[static_cast<std::size_t>((at + step + std::ssize(ids)) % std::ssize(ids))]);
}

void showOrHideOthers(Workbench& bench)
{
    bench.editor().edit(Tr::tr("Show or Hide Other Layers").toStdString(),
                        [&](Map& map) { return toggleOtherLayers(map, bench.editor().currentLayer()); });
}

} // namespace

void toggleLayerVisible(Editor& editor, LayerId id)
{
    toggleLayerFlag(editor, id, &LayerSettings::visible, Tr::tr("Show Layer"), Tr::tr("Hide Layer"));
}

void toggleLayerLocked(Editor& editor, LayerId id)
{
    toggleLayerFlag(editor, id, &LayerSettings::locked, Tr::tr("Lock Layer"), Tr::tr("Unlock Layer"));
}

void addLayerActions(Workbench& bench)
{
    const auto add = [&](int group, Action row) {
        row.menu = Menu::Layer;
        row.group = group;
        row.enabled = [](Workbench& on) { return on.map().findLayer(on.editor().currentLayer()) != nullptr; };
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
             .run = [](Workbench& on) { toggleLayerVisible(on.editor(), on.editor().currentLayer()); }});
    add(70, {.id = "layer.locked",
             .text = Tr::tr("&Lock or Unlock Layer"),
             .icon = "lock",
             .shortcut = "Ctrl+L",
             .run = [](Workbench& on) { toggleLayerLocked(on.editor(), on.editor().currentLayer()); }});
    add(70, {.id = "layer.others",
             .text = Tr::tr("Show or Hide &Other Layers"),
             .shortcut = "Ctrl+Shift+H",
             .run = showOrHideOthers});
}

} // namespace sightline::ui
