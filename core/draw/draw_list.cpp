#include "core/draw/draw_list.h"

#include "core/geometry/object_geometry.h"
#include "core/geometry/parallax.h"

namespace sightline {
namespace {

bool imageShowsIn(const ImageLayer& layer, const Rect& area)
{
    const Size size = layer.image.size.toSize();
    const Rect covered{layer.repeatX ? area.x : 0, layer.repeatY ? area.y : 0, layer.repeatX ? area.width : size.width,
                       layer.repeatY ? area.height : size.height};
    // An image of unknown size may be of any.
    return !layer.image.isEmpty() && (layer.image.size.isEmpty() || covered.intersects(area));
}

/// Takes what stands in front of the player's feet out of `draw`: the rows of tiles, or the sorted objects.
LayerDraw takeFront(const Map& map, LayerDraw& draw, const Object& player)
{
    const Projection projection(map.grid);
    const Rect body = objectBounds(map, projection, player).translated(draw.placed.offset * -1);
    LayerDraw front = draw;
    front.objects.clear();
    const int row = map.grid.orientation == Orientation::Orthogonal
                        ? projection.cellAt({body.x, body.bottom() - 0.01}).y + 1
                        : draw.cells.bottom();
    const CellRect all = draw.cells;
    draw.cells = CellRect::fromEdges(all.x, all.y, all.right(), std::min(row, all.bottom()));
    front.cells = CellRect::fromEdges(all.x, std::max(row, all.y), all.right(), all.bottom());
    if (const auto* objects = draw.placed.layer->as<ObjectLayer>();
        objects && objects->drawOrder == DrawOrder::TopDown) {
        for (const Object* object : std::exchange(draw.objects, {}))
            (objectBounds(map, projection, *object).bottom() > body.bottom() + 0.01 ? front : draw)
                .objects.push_back(object);
    }
    return front;
}

void addWithPlayer(DrawList& list, const Map& map, std::optional<LayerDraw> draw, const Object& player)
{
    static const Layer ownLayer{{}, LayerId::None, {}, ObjectLayer()};
    const LayerDraw front = draw ? takeFront(map, *draw, player) : LayerDraw();
    if (draw)
        list.layers.push_back(std::move(*draw));
    list.layers.push_back({.placed = {.layer = &ownLayer}, .objects = {&player}});
    if (!front.cells.isEmpty() || !front.objects.empty())
        list.layers.push_back(front);
}

/// Each object that the game has moved is a layer by itself, just above its own.
void addMoved(DrawList& list, const Map& map, const PlacedLayer& placed, const Rect& view, const GameLook& look)
{
    for (const auto& [id, by] : look.moved) {
        const Object* object = map.layerOf(id) == placed.layer ? map.findObject(id) : nullptr;
        if (!object || !object->visible || look.hides(map, *object))
            continue;
        LayerDraw& draw = list.layers.emplace_back(LayerDraw{.placed = placed, .blendMode = placed.layer->blendMode});
        draw.placed.offset = placed.offset + by;
        draw.area = view.translated(draw.placed.offset * -1);
        draw.objects = {object};
    }
}

} // namespace

std::vector<PlacedLayer> drawnLayers(const Map& map, std::optional<Point> cameraCenter)
{
    std::vector<PlacedLayer> layers = placedLayers(map);
    std::erase_if(layers, [](const PlacedLayer& placed) {
        return !placed.visible || placed.opacity <= 0 || placed.layer->as<GroupLayer>();
    });
    for (PlacedLayer& placed : layers)
        placed.offset = drawnOffset(map, placed, cameraCenter);
    return layers;
}

DrawList drawList(const DrawnMap& scene, std::span<const PlacedLayer> layers, const Rect& view, double objectMargin,
                  const GameLook* look)
{
    DrawList list;
    for (const PlacedLayer& placed : layers) {
        const Layer& layer = *placed.layer;
        LayerDraw draw{.placed = placed, .blendMode = layer.blendMode, .area = view.translated(placed.offset * -1)};
        bool shows = false;
        if (layer.as<TileLayer>()) {
            draw.cells = scene.tiles.cellsShowingIn(layer.id, draw.area);
            draw.area = scene.tiles.boxesShowingIn(layer.id, draw.area);
            list.cellsVisited += static_cast<std::size_t>(draw.cells.count());
            shows = !draw.cells.isEmpty();
        } else if (layer.as<ObjectLayer>()) {
            draw.objects = scene.objects.query(layer.id, draw.area.grown(objectMargin), &list.objectsVisited);
            std::erase_if(draw.objects, [&](const Object* object) {
                return !object->visible ||
                       (look && (look->hides(scene.map, *object) || look->moved.contains(object->id)));
            });
            shows = !draw.objects.empty();
        } else if (const auto* picture = layer.as<ImageLayer>()) {
            shows = imageShowsIn(*picture, draw.area);
        }
        shows = shows && placed.visible;
        if (look && look->player && layer.id == look->playerLayer)
            addWithPlayer(list, scene.map, shows ? std::optional(std::move(draw)) : std::nullopt, *look->player);
        else if (shows)
            list.layers.push_back(std::move(draw));
        if (look && placed.visible && layer.as<ObjectLayer>())
            addMoved(list, scene.map, placed, view, *look);
    }
    return list;
}

} // namespace sightline
