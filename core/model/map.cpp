#include "core/model/map.h"

#include <algorithm>

namespace sightline {
namespace {

/// The first layer, in file order, for which `matches` holds. Serves const and mutable lists.
template <typename Layers, typename Predicate>
auto firstLayer(Layers& layers, const Predicate& matches) -> decltype(layers.data())
{
    for (auto& layer : layers) {
        if (matches(layer))
            return &layer;
        if (auto* group = layer.template as<GroupLayer>()) {
            if (auto* found = firstLayer(group->layers, matches))
                return found;
        }
    }
    return nullptr;
}

void place(const std::vector<Layer>& layers, const PlacedLayer& group, std::vector<PlacedLayer>& placed)
{
    for (const Layer& layer : layers) {
        const PlacedLayer here{.layer = &layer,
                               .parent = group.layer ? group.layer->id : LayerId::None,
                               .visible = group.visible && layer.visible,
                               .locked = group.locked || layer.locked,
                               .opacity = group.opacity * layer.opacity,
                               .offset = group.offset + layer.offset,
                               .parallax = {group.parallax.x * layer.parallax.x, group.parallax.y * layer.parallax.y},
                               .tint = group.tint * layer.tint.value_or(white)};
        placed.push_back(here);
        if (const auto* inner = layer.as<GroupLayer>())
            place(inner->layers, here, placed);
    }
}

} // namespace

const Layer* Map::findLayer(LayerId id) const
{
    return firstLayer(layers, [id](const Layer& layer) { return layer.id == id; });
}

Layer* Map::findLayer(LayerId id)
{
    return firstLayer(layers, [id](const Layer& layer) { return layer.id == id; });
}

const Object* Map::findObject(ObjectId id) const
{
    const Object* found = nullptr;
    firstLayer(layers, [&](const Layer& layer) {
        const auto* content = layer.as<ObjectLayer>();
        if (const auto index = content ? content->objects.indexOf(id) : std::nullopt)
            found = &content->objects[*index];
        return found != nullptr;
    });
    return found;
}

const Layer* Map::layerOf(ObjectId id) const
{
    return firstLayer(layers, [id](const Layer& layer) {
        const auto* content = layer.as<ObjectLayer>();
        return content && content->objects.indexOf(id);
    });
}

const TilesetRef* Map::tilesetFrom(const std::filesystem::path& file) const
{
    const auto found = std::ranges::find_if(
        tilesets, [&](const TilesetRef& each) { return !file.empty() && each.file.path() == file; });
    return found == tilesets.end() ? nullptr : &*found;
}

std::size_t Map::indexOf(TilesetId id) const
{
    return static_cast<std::size_t>(std::ranges::find(tilesets, id, &TilesetRef::id) - tilesets.begin());
}

void Map::forEachLayer(const std::function<void(const Layer&)>& visit) const
{
    firstLayer(layers, [&](const Layer& layer) {
        visit(layer);
        return false;
    });
}

void Map::editEachLayer(const std::function<void(Layer&)>& change)
{
    firstLayer(layers, [&](Layer& layer) {
        change(layer);
        return false;
    });
}

void Map::forEachObject(const std::function<void(const Layer&, const Object&)>& visit) const
{
    forEachLayer([&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const Object& object : content->objects)
                visit(layer, object);
        }
    });
}

void Map::forEachObject(const ObjectIds& ids, const std::function<void(const Layer&, const Object&)>& visit) const
{
    forEachLayer([&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            content->objects.forEach(ids, [&](const Object& object) { visit(layer, object); });
    });
}

std::size_t Map::editObjects(const ObjectIds& ids, const std::function<void(Object&)>& change)
{
    std::size_t count = 0;
    editEachLayer([&](Layer& layer) {
        if (auto* content = layer.as<ObjectLayer>())
            count += content->objects.edit(ids, change);
    });
    return count;
}

std::size_t Map::objectCount() const
{
    std::size_t count = 0;
    forEachLayer([&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            count += content->objects.size();
    });
    return count;
}

std::vector<PlacedLayer> placedLayers(const Map& map)
{
    std::vector<PlacedLayer> placed;
    place(map.layers, {}, placed);
    return placed;
}

std::optional<PlacedLayer> placedLayer(const Map& map, LayerId id)
{
    const auto placed = placedLayers(map);
    const auto found = std::ranges::find_if(placed, [id](const PlacedLayer& entry) { return entry.layer->id == id; });
    return found == placed.end() ? std::nullopt : std::optional(*found);
}

} // namespace sightline
