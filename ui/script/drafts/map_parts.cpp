#include "ui/script/drafts/map_parts.h"

#include "core/base/limits.h"
#include "core/layers/layer_tree.h"
#include "core/model/references.h"
#include "ui/script/drafts/drafts.h"

#include <fmt/format.h>

#include <set>

namespace sightline::script {
namespace {

/// The layer of a loose object, which scripts do not see.
constexpr LayerId unseenLayer{std::numeric_limits<int>::min()};

std::shared_ptr<MapDraft> looseDraft(Drafts& drafts, const MapDraft* from = nullptr, const Map& tilesetsOf = {})
{
    Map map;
    map.tilesets = tilesetsOf.tilesets;
    const auto draft = std::make_shared<MapDraft>(drafts, MapDraft::Role::Loose, std::move(map));
    if (from)
        draft->shareTilesetsOf(*from);
    return draft;
}

Layer layerAround(Object object)
{
    Layer layer;
    layer.id = unseenLayer;
    layer.content.emplace<ObjectLayer>().objects.append(std::move(object));
    return layer;
}

void forEachWithin(Layer& layer, const std::function<void(Layer&)>& visit)
{
    visit(layer);
    if (auto* group = layer.as<GroupLayer>()) {
        for (Layer& child : group->layers)
            forEachWithin(child, visit);
    }
}

std::vector<Layer>& layersOf(Map& map, LayerId group)
{
    return group == LayerId::None ? map.layers : map.findLayer(group)->as<GroupLayer>()->layers;
}

/// Carries a layer that has left `from` over to `to`: its ids and its nodes.
class Relocation {
public:
    Relocation(MapDraft& from, MapDraft& to) : m_from(shared(from)), m_to(shared(to)) {}

    void settle(Layer& outermost, Map& map) const
    {
        forEachWithin(outermost, [&](Layer& layer) {
            const auto node = m_from->layers.take(layer.id);
            if (layer.id != unseenLayer && !keeps(number(layer.id), map.nextLayerId, map.findLayer(layer.id))) {
                layer.id = givesIds() ? map.takeLayerId() : LayerId{m_to->drafts().takeLooseId()};
                layer.storedId.reset();
            }
            if (node) {
                node->home = m_to;
                node->id = layer.id;
                m_to->layers.put(layer.id, node);
            }
            if (auto* content = layer.as<ObjectLayer>())
                settle(content->objects, map);
        });
    }

private:
    [[nodiscard]] bool givesIds() const { return m_to->role != MapDraft::Role::Loose || m_to->mirrored(); }
    [[nodiscard]] bool keeps(int id, int nextId, const void* holderOfId) const
    {
        return !holderOfId && (!givesIds() || (id > 0 && id < nextId));
    }

    void settle(ObjectList& objects, Map& map) const
    {
        const int firstNewId = map.nextObjectId;
        for (Object object : std::exchange(objects, {})) {
            const auto node = m_from->objects.take(object.id);
            if (!keeps(number(object.id), firstNewId, map.findObject(object.id))) {
                object.id = givesIds() ? map.takeObjectId() : ObjectId{m_to->drafts().takeLooseId()};
                object.storedId.reset();
            }
            if (node) {
                node->home = m_to;
                node->id = object.id;
                m_to->objects.put(object.id, node);
            }
            objects.append(std::move(object));
        }
    }

    std::shared_ptr<MapDraft> m_from;
    std::shared_ptr<MapDraft> m_to;
};

void makeLoose(MapDraft& from, Layer layer)
{
    const auto loose = looseDraft(from.drafts(), &from, from.map());
    loose->edit([&](Map& map) {
        Relocation(from, *loose).settle(layer, map);
        map.layers.push_back(std::move(layer));
    });
}

/// Gives the new layer what the layers of an open map must have.
void fitInto(const Map& map, Layer& outermost)
{
    std::int64_t count = 0;
    map.forEachLayer([&](const Layer&) { ++count; });
    if (count >= limits::layers)
        throw ScriptError(fmt::format("A map can have at most {} layers.", limits::layers));
    forEachWithin(outermost, [&](Layer& layer) {
        if (auto* tiles = layer.as<TileLayer>(); tiles && number(layer.id) < 0)
            tiles->format = layerFormatOf(map);
    });
}

int depthOf(const Layer& layer)
{
    int below = 0;
    if (const auto* group = layer.as<GroupLayer>()) {
        for (const Layer& child : group->layers)
            below = std::max(below, depthOf(child));
    }
    return below + 1;
}

} // namespace

LayerNode::LayerNode(std::shared_ptr<MapDraft> draft, const Layer& layer)
    : home(std::move(draft)), id(layer.id),
      m_typeName(std::array{"TileLayer", "ObjectGroup", "ImageLayer", "GroupLayer"}.at(layer.content.index()))
{}

const Layer& LayerNode::layer()
{
    const Map& map = home->map();
    if (const std::pair<const MapDraft*, int> now(home.get(), home->revision()); std::exchange(m_foundAt, now) != now)
        m_found = map.findLayer(id);
    if (!m_found)
        throw ScriptError("This layer is no longer in its map.");
    return *m_found;
}

void LayerNode::edit(const std::function<void(Layer&)>& change)
{
    std::ignore = layer();
    home->edit([&](Map& map) { change(*map.findLayer(id)); });
}

void LayerNode::setLabels(Labels labels)
{
    edit([&](Layer& edited) {
        edited.className = std::move(labels.className);
        edited.properties = std::move(labels.properties);
    });
}

std::shared_ptr<Asset> LayerNode::asset()
{
    return home->mirrored() ? home->mirrored()->asset() : asTileMap(*home);
}

const Object& ObjectNode::object() const
{
    const Object* found = home->map().findObject(id);
    if (!found)
        throw ScriptError("This object is no longer in its map.");
    return *found;
}

void ObjectNode::edit(const std::function<void(Object&)>& change) const
{
    std::ignore = object();
    home->edit([&](Map& map) { map.editObjects({id}, change); });
}

std::shared_ptr<LayerNode> ObjectNode::layer() const
{
    const Layer* found = home->map().layerOf(id);
    return found && found->id != unseenLayer ? layerNode(*home, found->id) : nullptr;
}

void ObjectNode::setLabels(Labels labels)
{
    edit([&](Object& edited) {
        edited.className = std::move(labels.className);
        edited.properties = std::move(labels.properties);
    });
}

std::shared_ptr<Asset> ObjectNode::asset()
{
    return home->mirrored() ? home->mirrored()->asset() : asTileMap(*home);
}

std::shared_ptr<LayerNode> layerNode(MapDraft& draft, LayerId id)
{
    const Layer* layer = draft.map().findLayer(id);
    return layer ? draft.layers.get(id, [&] { return std::make_shared<LayerNode>(shared(draft), *layer); }) : nullptr;
}

std::shared_ptr<ObjectNode> objectNode(MapDraft& draft, ObjectId id)
{
    if (!draft.map().findObject(id))
        return nullptr;
    return draft.objects.get(id, [&] { return std::make_shared<ObjectNode>(shared(draft), id); });
}

std::shared_ptr<MapDraft> asTileMap(MapDraft& draft)
{
    return draft.role == MapDraft::Role::Loose ? nullptr : shared(draft);
}

std::shared_ptr<LayerNode> looseLayer(Drafts& drafts, Layer layer)
{
    const auto draft = looseDraft(drafts);
    const LayerId id = layer.id = LayerId{drafts.takeLooseId()};
    draft->edit([&](Map& map) { map.layers.push_back(std::move(layer)); });
    return layerNode(*draft, id);
}

std::shared_ptr<ObjectNode> looseObject(Drafts& drafts, Object object)
{
    const auto draft = looseDraft(drafts);
    const ObjectId id = object.id = ObjectId{drafts.takeLooseId()};
    draft->edit([&](Map& map) { map.layers.push_back(layerAround(std::move(object))); });
    return objectNode(*draft, id);
}

const std::vector<Layer>& layersIn(MapDraft& draft, LayerId group)
{
    return group == LayerId::None ? draft.map().layers : layerNode(draft, group)->content<GroupLayer>().layers;
}

void insertLayer(MapDraft& draft, LayerId group, int index, LayerNode& layer)
{
    const std::shared_ptr<MapDraft> from = layer.home;
    if (layer.asset() || from->map().layers.front().id != layer.id || from.get() == &draft)
        throw ScriptError("This layer is in a map or a group already. Remove it there first.");
    const std::size_t place = checkedIndex(index, layersIn(draft, group).size() + 1);
    Layer moved = layer.layer();
    int depth = depthOf(moved);
    for (LayerId above = group; above != LayerId::None;
         above = placeOfLayer(draft.map(), above).value_or(LayerPlace()).parent)
        ++depth;
    if (depth > limits::nesting / 2 - 8)
        throw ScriptError("The groups are nested too deeply.");
    fitInto(draft.map(), moved);
    forEachWithin(moved, [&](Layer& each) {
        // The script's own maps keep the tiles outside them, since a tool's preview is often given no size.
        const bool isOpen = draft.role == MapDraft::Role::Open;
        if (auto* tiles = each.as<TileLayer>(); tiles && (isOpen || tiles->area.isEmpty()))
            tiles->area = {0, 0, draft.map().grid.width, draft.map().grid.height};
        if (isOpen)
            fitToGrid(each, draft.map().grid);
    });
    translateGids(moved, *from, draft);
    draft.edit([&](Map& map) {
        Relocation(*from, draft).settle(moved, map);
        std::vector<Layer>& siblings = layersOf(map, group);
        siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(place), std::move(moved));
    });
}

void insertObject(LayerNode& layer, int index, ObjectNode& object)
{
    const std::shared_ptr<MapDraft> from = object.home;
    if (object.layer())
        throw ScriptError("This object is in a layer already. Remove it there first.");
    const std::size_t place = checkedIndex(index, layer.content<ObjectLayer>().objects.size() + 1);
    Layer moved = layerAround(object.object());
    translateGids(moved, *from, *layer.home);
    layer.home->edit([&](Map& map) {
        Relocation(*from, *layer.home).settle(moved, map);
        map.findLayer(layer.id)->as<ObjectLayer>()->objects.insert(place, moved.as<ObjectLayer>()->objects[0]);
    });
}

void takeOut(LayerNode& layer)
{
    const std::shared_ptr<MapDraft> from = layer.home;
    Layer taken = layer.layer();
    const LayerId group = placeOfLayer(from->map(), layer.id).value_or(LayerPlace()).parent;
    from->edit(
        [&](Map& map) { std::erase_if(layersOf(map, group), [&](const Layer& each) { return each.id == taken.id; }); });
    makeLoose(*from, std::move(taken));
}

void takeOut(ObjectNode& object)
{
    const std::shared_ptr<MapDraft> from = object.home;
    Layer taken = layerAround(object.object());
    from->edit(
        [&](Map& map) { map.findLayer(map.layerOf(object.id)->id)->as<ObjectLayer>()->objects.take({object.id}); });
    makeLoose(*from, std::move(taken));
}

void translateGids(Layer& layer, MapDraft& from, MapDraft& to)
{
    const auto translate = [&](Gid gid) { return to.gidFrom(from, gid); };
    // The first walk adds the tilesets and makes room in them, which may change the gids that it gave out.
    visitReferences(layer, {}, {.gid = translate});
    changeReferences(layer, {}, {.gid = translate});
}

LayerFormat layerFormatOf(const Map& map)
{
    std::optional<LayerFormat> format;
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>(); tiles && !format)
            format = tiles->format;
    });
    return format.value_or(LayerFormat::Csv);
}

std::size_t checkedIndex(int index, std::size_t count)
{
    if (index < 0 || static_cast<std::size_t>(index) >= count)
        throw ScriptError(fmt::format("The index {} is out of range.", index));
    return static_cast<std::size_t>(index);
}

} // namespace sightline::script
