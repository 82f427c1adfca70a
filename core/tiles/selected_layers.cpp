#include "core/tiles/selected_layers.h"

#include "core/base/words.h"

namespace sightline {
namespace {

LayerId topTilesOf(const std::vector<PlacedLayer>& layers)
{
    std::pair<bool, LayerId> top{false, LayerId::None};
    for (const PlacedLayer& placed : layers) {
        if (const bool isOpen = placed.visible && !placed.locked; placed.layer->as<TileLayer>() && isOpen >= top.first)
            top = {isOpen, placed.layer->id};
    }
    return top.second;
}

Point leadingOffset(const Editor& editor)
{
    return placedLayer(editor.map(), leadingLayer(editor)).value_or(PlacedLayer{}).offset;
}

/// As one notice, since a second would take the place of the first.
void tellReport(Editor& editor, const LayerReport& report, const std::string& remark)
{
    const std::string text = report.text(editor.map());
    if (!text.empty() || !remark.empty())
        editor.notice.notify(text + (text.empty() || remark.empty() ? "" : " ") + remark);
}

} // namespace

std::vector<PlacedLayer> workedLayers(const Editor& editor)
{
    std::vector<PlacedLayer> layers = layersWithin(editor.map(), editor.selectedLayers());
    std::erase_if(layers, [](const PlacedLayer& placed) {
        return !placed.layer->as<TileLayer>() && !placed.layer->as<ObjectLayer>();
    });
    return layers;
}

bool spansLayers(const Editor& editor)
{
    const std::vector<LayerId>& ids = editor.selectedLayers();
    const Layer* only = ids.size() == 1 ? editor.map().findLayer(ids[0]) : nullptr;
    return ids.size() > 1 || (only && only->as<GroupLayer>());
}

LayerId topSelectedTiles(const Editor& editor)
{
    return topTilesOf(workedLayers(editor));
}

LayerId layerToLead(const Editor& editor, const std::vector<LayerId>& ids, LayerId clicked)
{
    if (ids.size() == 1)
        return ids[0];
    const std::vector<PlacedLayer> layers = layersWithin(editor.map(), ids);
    for (const LayerId wanted : {clicked, editor.currentLayer(), topTilesOf(layers)}) {
        if (std::ranges::any_of(layers, [wanted](const PlacedLayer& placed) {
                return placed.layer->id == wanted && placed.layer->as<TileLayer>();
            }))
            return wanted;
    }
    return std::ranges::count(ids, clicked) > 0 ? clicked : ids.back();
}

LayerId leadingLayer(const Editor& editor)
{
    const Layer* current = editor.map().findLayer(editor.currentLayer());
    return current && current->as<GroupLayer>() ? topSelectedTiles(editor) : editor.currentLayer();
}

const TileLayer* currentTiles(const Editor& editor)
{
    const Layer* layer = editor.map().findLayer(leadingLayer(editor));
    return layer ? layer->as<TileLayer>() : nullptr;
}

Status checkCanPaint(const Editor& editor)
{
    const auto placed = placedLayer(editor.map(), editor.currentLayer());
    if (!placed || !placed->layer->as<TileLayer>())
        return failure(Words::tr("Tiles go on a tile layer; select one in Layers, or add one."));
    return checkCanChange(editor.map(), *placed);
}

Status checkCanChangeAny(const Editor& editor)
{
    if (!spansLayers(editor) || !currentTiles(editor))
        return checkCanPaint(editor);
    Status open;
    for (const PlacedLayer& placed : workedLayers(editor)) {
        if (open = checkCanChange(editor.map(), placed); open)
            break;
    }
    return open;
}

Cutout cutOutSelected(const TileChoices& choices, const CellSet& region, bool onlyOpen)
{
    const Editor& editor = choices.editor();
    // Those that are left out stay as empty layers, or a lone other one would count as plain.
    Map map = editor.map();
    std::vector<LayerId> ids;
    for (const PlacedLayer& placed : workedLayers(editor)) {
        ids.push_back(placed.layer->id);
        if (onlyOpen && !checkCanChange(editor.map(), placed))
            std::visit([](auto& content) { content = {}; }, map.findLayer(placed.layer->id)->content);
    }
    Cutout cutout = cutOut(map, layersWithin(map, ids), region, leadingOffset(editor));
    cutout.project = editor.document().snapshot().project;
    cutout.source = choices.token();
    return cutout;
}

Landing landingOf(const TileChoices& choices)
{
    const Editor& editor = choices.editor();
    Landing landing{.current = leadingLayer(editor),
                    .project = editor.document().snapshot().project,
                    .map = choices.token(),
                    .folder = editor.document().file().parent_path()};
    for (const PlacedLayer& placed : workedLayers(editor))
        landing.selected.push_back(placed.layer->id);
    return landing;
}

bool editSelectedLayers(Editor& editor, std::string label, const CellSet& region, const RegionEdit& change)
{
    LayerReport report;
    const bool done = editor.edit(std::move(label), [&](Map& map) {
        Status status = checkCanChangeAny(editor);
        if (!status)
            return status;
        std::vector<PlacedLayer> layers = workedLayers(editor);
        std::erase_if(layers, [&](const PlacedLayer& placed) { return !report.admits(editor.map(), placed); });
        for (const PlacedLayer& placed : layers) {
            if (auto* tiles = map.findLayer(placed.layer->id)->as<TileLayer>(); tiles && status)
                status = editCells(map, placed.layer->id,
                                   [&](TileGrid&) { change.ofCells(*map.findLayer(placed.layer->id)); });
        }
        if (spansLayers(editor))
            change.ofObjects(map, objectsIn(editor.map(), layers, region, leadingOffset(editor)));
        return status;
    });
    if (done)
        tellReport(editor, report, change.remark());
    return done;
}

bool layCutouts(TileChoices& choices, std::string label, const std::vector<Cutout>& cutouts, const std::string& remark)
{
    Editor& editor = choices.editor();
    const Landing landing = landingOf(choices);
    LayerReport report;
    const bool done = editor.edit(std::move(label), [&](Map& map) {
        Status status = std::ranges::all_of(cutouts, &Cutout::isPlain) ? checkCanPaint(editor) : Status{};
        for (const Cutout& cutout : cutouts)
            status = status.and_then([&] { return layDown(map, cutout, landing, report); });
        return status;
    });
    if (done)
        tellReport(editor, report, remark);
    return done;
}

} // namespace sightline
