#include "core/draw/draw_list.h"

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

DrawList drawList(const IndexedMap& scene, std::span<const PlacedLayer> layers, const Rect& view, double objectMargin)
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
            std::erase_if(draw.objects, [](const Object* object) { return !object->visible; });
            shows = !draw.objects.empty();
        } else if (const auto* picture = layer.as<ImageLayer>()) {
            shows = imageShowsIn(*picture, draw.area);
        }
        if (shows)
            list.layers.push_back(std::move(draw));
    }
    return list;
}

} // namespace sightline
