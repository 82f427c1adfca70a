#include "core/editor/editor.h"

#include <algorithm>
#include <set>
#include <utility>

namespace sightline {
namespace {

/// The top object layer that can be edited, else the top object layer, else the top layer.
LayerId defaultLayer(const Map& map)
{
    std::pair<int, LayerId> best{0, LayerId::None};
    for (const PlacedLayer& placed : placedLayers(map)) {
        const int rank = !placed.layer->as<ObjectLayer>() ? 0 : placed.visible && !placed.locked ? 2 : 1;
        if (rank >= best.first)
            best = {rank, placed.layer->id};
    }
    return best.second;
}

bool isWithinLayers(const Map& map, const std::vector<LayerId>& ids, LayerId id)
{
    return std::ranges::any_of(layersWithin(map, ids), [id](const PlacedLayer& each) { return each.layer->id == id; });
}

} // namespace

std::vector<PlacedLayer> layersWithin(const Map& map, const std::vector<LayerId>& ids)
{
    std::set<LayerId> within(ids.begin(), ids.end());
    std::vector<PlacedLayer> layers;
    for (const PlacedLayer& placed : placedLayers(map)) {
        if (within.contains(placed.layer->id) || (placed.parent != LayerId::None && within.contains(placed.parent))) {
            within.insert(placed.layer->id);
            layers.push_back(placed);
        }
    }
    return layers;
}

Editor::Editor(std::shared_ptr<Store> store, FileId map)
    : m_document(std::move(store), map), m_objectIndex(m_document.map())
{
    start();
}

Editor::Editor(Snapshot state, const std::filesystem::path& file)
    : m_document(std::move(state), file), m_objectIndex(map())
{
    start();
}

void Editor::start()
{
    m_following = m_document.changed.connect([this](const ChangeSet& changes, const Snapshot&) { follow(changes); });
    selectOnlyLayer(defaultLayer(map()));
}

void Editor::drag(Gesture& gesture, std::string label, const std::function<void(Map&)>& change)
{
    gesture.extend([&] {
        edit(std::move(label), [&](Map& map) {
            map = gesture.start();
            change(map);
            return Status{};
        });
    });
}

bool Editor::edit(std::string label, const std::function<Status(Map&)>& change)
{
    return editSnapshot(std::move(label), [&](Snapshot& state) { return change(state.map); });
}

bool Editor::editSnapshot(std::string label, const std::function<Status(Snapshot&)>& change)
{
    const Status done = m_document.editSnapshot(std::move(label), change);
    if (!done)
        notice.notify(done.error().message);
    return done.has_value();
}

void Editor::select(ObjectIds ids)
{
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    // A row of Problems or Changes may name an object that is gone.
    ObjectIds present;
    map().forEachObject(ids, [&](const Layer&, const Object& object) { present.push_back(object.id); });
    if (present.size() != ids.size()) {
        std::ranges::sort(present);
        ids = std::move(present);
    }
    if (ids == m_selection)
        return;
    m_selection = std::move(ids);
    selectionChanged.notify();
}

void Editor::setCurrentLayer(LayerId id)
{
    selectLayers(isWithinLayers(map(), m_selectedLayers, id) ? m_selectedLayers : std::vector<LayerId>(), id);
}

void Editor::selectLayers(std::vector<LayerId> ids, LayerId current)
{
    if (!isWithinLayers(map(), ids, current))
        ids.push_back(current);
    std::ranges::sort(ids);
    std::vector<LayerId> ordered;
    map().forEachLayer([&](const Layer& layer) {
        if (std::ranges::binary_search(ids, layer.id))
            ordered.push_back(layer.id);
    });
    if (ordered == m_selectedLayers && current == m_currentLayer)
        return;
    m_selectedLayers = std::move(ordered);
    m_currentLayer = current;
    currentLayerChanged.notify();
}

void Editor::setCurrentTile(Gid gid)
{
    if (std::exchange(m_currentTile, gid) != gid)
        currentTileChanged.notify();
}

void Editor::followNewIds(const IdMatch& ids)
{
    ObjectIds selection;
    for (const ObjectId id : m_selection) {
        if (ids.objects.contains(id))
            selection.push_back(ids.objects.at(id));
    }
    const auto newId = [&](LayerId id) { return ids.layers.contains(id) ? ids.layers.at(id) : LayerId::None; };
    std::vector<LayerId> layers = m_selectedLayers;
    std::ranges::transform(layers, layers.begin(), newId);
    const LayerId current = newId(m_currentLayer);
    select(std::move(selection));
    followLayers(std::move(layers), current);
}

void Editor::followLayers(std::vector<LayerId> selected, LayerId current)
{
    std::erase_if(selected, [this](LayerId id) { return !map().findLayer(id); });
    if (!map().findLayer(current))
        current = selected.empty() ? defaultLayer(map()) : selected.back();
    selectLayers(std::move(selected), current);
}

void Editor::follow(const ChangeSet& changes)
{
    m_objectIndex.update(map(), changes);
    if (const IdMatch* ids = m_document.newIds())
        return followNewIds(*ids);

    ObjectIds removed;
    for (const auto& change : changes.objects) {
        if (!change.after)
            removed.push_back(change.id);
    }
    if (!removed.empty()) {
        ObjectIds kept;
        std::ranges::set_difference(m_selection, removed, std::back_inserter(kept));
        select(std::move(kept));
    }
    if (changes.layerTree)
        followLayers(m_selectedLayers, m_currentLayer);
}

} // namespace sightline
