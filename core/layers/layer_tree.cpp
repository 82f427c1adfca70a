#include "core/layers/layer_tree.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/cells/painting.h"
#include "core/model/gone.h"
#include "core/model/references.h"
#include "core/objects/placing.h"

#include <fmt/format.h>
#include <set>
#include <unordered_map>

namespace sightline {
namespace {

template <typename AnyMap>
auto& layersIn(AnyMap& map, LayerId parent)
{
    return parent == LayerId::None ? map.layers : map.findLayer(parent)->template as<GroupLayer>()->layers;
}

std::vector<Layer>::iterator layerAt(Map& map, LayerPlace place)
{
    return layersIn(map, place.parent).begin() + static_cast<std::ptrdiff_t>(place.index);
}

Layer takeLayer(Map& map, LayerPlace place)
{
    const auto at = layerAt(map, place);
    Layer layer = std::move(*at);
    layersIn(map, place.parent).erase(at);
    return layer;
}

int groupDepth(const std::vector<Layer>& layers)
{
    int deepest = 0;
    for (const Layer& layer : layers) {
        if (const auto* group = layer.as<GroupLayer>())
            deepest = std::max(deepest, 1 + groupDepth(group->layers));
    }
    return deepest;
}

/// Refuses what could not be read back.
Result<LayerId> insertLayer(Map& map, LayerPlace place, Layer layer)
{
    // In JSON a group is two levels, and what its layers hold needs some more.
    constexpr int deepestGroup = limits::nesting / 2 - 8;
    const LayerId id = layer.id;
    const int depthBefore = groupDepth(map.layers);
    layersIn(map, place.parent).insert(layerAt(map, place), std::move(layer));
    if (std::ssize(placedLayers(map)) > limits::layers)
        return failure(Words::tr("A map holds at most {} layers.", limits::layers));
    if (groupDepth(map.layers) > std::max(depthBefore, deepestGroup))
        return failure(Words::tr("Groups go at most {} deep.", deepestGroup));
    return checkCellLimit(map).map([&] { return id; });
}

std::string freeLayerName(const Map& map, const std::string& wanted)
{
    std::set<std::string_view> taken;
    map.forEachLayer([&](const Layer& layer) { taken.insert(layer.name); });
    std::string name = wanted;
    for (int count = 2; taken.contains(name); ++count)
        name = fmt::format("{} {}", wanted, count);
    return name;
}

TileLayer emptyTilesLike(const Map& map, LayerId sibling)
{
    TileLayer tiles{.area = map.grid.infinite ? CellRect{} : CellRect{0, 0, map.grid.width, map.grid.height}};
    bool settled = false;
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* other = layer.as<TileLayer>(); other && !settled) {
            tiles.format = other->format;
            settled = layer.id == sibling;
        }
    });
    return tiles;
}

/// `copy` holds only the layers that are to be added to `map`.
Status giveNewIds(Map& map, Map& copy, const Project& project)
{
    if (Status room = checkRoomForObjects(map, copy.objectCount()); !room)
        return room;
    std::unordered_map<ObjectId, ObjectId> copies;
    ObjectIds spelledOtherwise;
    copy.forEachObject([&](const Layer&, const Object& object) {
        const ObjectId id = copies[object.id] = map.takeObjectId();
        if (object.storedId)
            spelledOtherwise.push_back(id);
    });
    const auto copyOf = [&](ObjectId id) { return copies.contains(id) ? copies.at(id) : id; };
    changeReferences(copy, project, {.link = copyOf, .objectId = copyOf});
    copy.editObjects(spelledOtherwise, [](Object& object) { object.storedId.reset(); });
    copy.editEachLayer([&](Layer& layer) {
        layer.id = map.takeLayerId();
        layer.storedId.reset();
    });
    return {};
}

Status mergeTiles(Map& map, const Layer& upper, const Layer& lower)
{
    const Projection projection(map.grid);
    const Point center = projection.cellCenter({}) + upper.offset - lower.offset;
    const CellPos shift = projection.cellAt(center);
    if (length(projection.cellCenter(shift) - center) > 1e-6) {
        return failure(Words::tr("The offsets of \"{}\" and \"{}\" differ by part of a cell, so their tiles do not "
                                 "line up; give them the same offset first.",
                                 upper.name, lower.name));
    }
    const TileGrid& cells = upper.as<TileLayer>()->cells;
    const Stamp stamp{cells, cells.bounds()};
    const Lattice lattice(map.grid);
    std::int64_t left = 0;
    forEachTile(cells, [&](CellPos, Gid) { ++left; });
    const Status done = checkUndamaged(upper).and_then([&] {
        return editCells(map, lower.id, [&](TileGrid& into) {
            left -= placeStamp(into, stamp, lattice.carried(stamp.handle(), {}, shift), lattice,
                               {paintableArea(map.grid, *lower.as<TileLayer>())});
        });
    });
    if (done && left > 0)
        return failure(Words::tr("Tiles of \"{}\" lie outside \"{}\" ({} of them); erase or move them first.",
                                 upper.name, lower.name, left));
    return done;
}

} // namespace

std::optional<LayerPlace> placeOfLayer(const Map& map, LayerId id)
{
    const auto placed = placedLayer(map, id);
    if (!placed)
        return std::nullopt;
    return LayerPlace{placed->parent, static_cast<std::size_t>(placed->layer - layersIn(map, placed->parent).data())};
}

LayerId layerNextTo(const Map& map, LayerId id)
{
    const LayerPlace place = placeOfLayer(map, id).value_or(LayerPlace{});
    const auto& siblings = layersIn(map, place.parent);
    return siblings.size() < 2 ? place.parent : siblings[place.index > 0 ? place.index - 1 : 1].id;
}

Result<LayerId> addLayer(Map& map, LayerKind kind, const std::string& name, LayerId below)
{
    Layer layer;
    layer.name = freeLayerName(map, name);
    layer.id = map.takeLayerId();
    if (kind == LayerKind::Tiles)
        layer.content = emptyTilesLike(map, below);
    else if (kind == LayerKind::Objects)
        layer.content = ObjectLayer{};
    else if (kind == LayerKind::Image)
        layer.content = ImageLayer{};
    else
        layer.content = GroupLayer{};
    const auto place = placeOfLayer(map, below);
    return insertLayer(map,
                       place ? LayerPlace{place->parent, place->index + 1} : LayerPlace{.index = map.layers.size()},
                       std::move(layer));
}

Status removeLayer(Map& map, LayerId id)
{
    const auto place = placeOfLayer(map, id);
    if (!place)
        return layerIsGone();
    takeLayer(map, *place);
    return {};
}

Result<LayerId> duplicateLayer(Map& map, LayerId id, const Project& project)
{
    const auto place = placeOfLayer(map, id);
    if (!place)
        return layerIsGone();
    Map copy;
    Layer& layer = copy.layers.emplace_back(*layerAt(map, *place));
    layer.name = freeLayerName(map, Words::tr("{} copy", layer.name));
    return checkUndamaged(copy).and_then([&] { return giveNewIds(map, copy, project); }).and_then([&] {
        return insertLayer(map, {place->parent, place->index + 1}, std::move(copy.layers.front()));
    });
}

Status moveLayer(Map& map, LayerId id, LayerPlace to)
{
    const auto from = placeOfLayer(map, id);
    const Layer* parent = map.findLayer(to.parent);
    if (!from || (to.parent != LayerId::None && !(parent && parent->as<GroupLayer>())))
        return layerIsGone();
    Layer layer = takeLayer(map, *from);
    if (to.parent != LayerId::None && !map.findLayer(to.parent))
        return failure(Words::tr("A group cannot go inside itself."));
    if (from->parent == to.parent && from->index < to.index)
        --to.index;
    to.index = std::min(to.index, layersIn(map, to.parent).size());
    return insertLayer(map, to, std::move(layer)).map([](LayerId) {});
}

std::optional<LayerPlace> placeBeside(const Map& map, LayerId id, bool up)
{
    const auto place = placeOfLayer(map, id);
    if (!place)
        return std::nullopt;
    const auto& siblings = layersIn(map, place->parent);
    if (place->index == (up ? siblings.size() - 1 : 0)) {
        const auto outer = placeOfLayer(map, place->parent);
        return outer ? std::optional(LayerPlace{outer->parent, outer->index + (up ? 1 : 0)}) : std::nullopt;
    }
    const Layer& neighbour = siblings[up ? place->index + 1 : place->index - 1];
    if (const auto* group = neighbour.as<GroupLayer>())
        return LayerPlace{neighbour.id, up ? 0 : group->layers.size()};
    return LayerPlace{place->parent, up ? place->index + 2 : place->index - 1};
}

Result<LayerId> groupLayer(Map& map, LayerId id, const std::string& name)
{
    return addLayer(map, LayerKind::Group, name, id).and_then([&](LayerId group) {
        return moveLayer(map, id, {group}).map([&] { return group; });
    });
}

Status ungroupLayer(Map& map, LayerId id)
{
    const auto place = placeOfLayer(map, id);
    if (!place || !layerAt(map, *place)->as<GroupLayer>())
        return layerIsGone();
    Layer group = takeLayer(map, *place);
    std::vector<Layer>& members = group.as<GroupLayer>()->layers;
    for (Layer& layer : members) {
        layer.visible = layer.visible && group.visible;
        layer.locked = layer.locked || group.locked;
        layer.opacity *= group.opacity;
        layer.offset = layer.offset + group.offset;
        layer.parallax = {layer.parallax.x * group.parallax.x, layer.parallax.y * group.parallax.y};
        if (group.tint)
            layer.tint = layer.tint.value_or(white) * *group.tint;
    }
    layersIn(map, place->parent).insert(layerAt(map, *place), members.begin(), members.end());
    return {};
}

const Layer* mergeTarget(const Map& map, LayerId id)
{
    const auto place = placeOfLayer(map, id);
    if (!place || place->index == 0)
        return nullptr;
    const auto& siblings = layersIn(map, place->parent);
    const Layer& lower = siblings[place->index - 1];
    const bool alike = lower.content.index() == siblings[place->index].content.index();
    return alike && (lower.as<TileLayer>() || lower.as<ObjectLayer>()) ? &lower : nullptr;
}

Result<LayerId> mergeLayerDown(Map& map, LayerId id)
{
    const Layer* target = mergeTarget(map, id);
    const auto place = placeOfLayer(map, id);
    if (!target || !place)
        return failure(Words::tr("Merging needs a layer of the same kind just below."));
    const Layer lower = *target;
    const Layer upper = takeLayer(map, *place);
    if (lower.locked || upper.locked)
        return failure(
            Words::tr("The layer \"{}\" is locked; unlock it to merge.", (lower.locked ? lower : upper).name));
    if (upper.as<TileLayer>())
        return mergeTiles(map, upper, lower).map([&] { return lower.id; });
    const Projection projection(map.grid);
    const Point shift = projection.toMapPixel(upper.offset) - projection.toMapPixel(lower.offset);
    ObjectList& objects = map.findLayer(lower.id)->as<ObjectLayer>()->objects;
    for (Object object : upper.as<ObjectLayer>()->objects) {
        object.position = object.position + shift;
        objects.append(std::move(object));
    }
    return lower.id;
}

} // namespace sightline
