#include "core/layers/layer_settings.h"

#include "core/model/gone.h"

namespace sightline {
namespace {

/// Returns whether the layer is among `layers` or inside one of them.
bool collectOtherLayers(std::vector<Layer>& layers, LayerId id, std::vector<Layer*>& others)
{
    const auto holder = std::ranges::find_if(layers, [&](Layer& layer) {
        auto* group = layer.as<GroupLayer>();
        return layer.id == id || (group && collectOtherLayers(group->layers, id, others));
    });
    if (holder == layers.end())
        return false;
    for (Layer& layer : layers) {
        if (&layer != &*holder)
            others.push_back(&layer);
    }
    return true;
}

} // namespace

Status changeLayerSettings(Map& map, LayerId id, const std::function<void(LayerSettings&)>& change)
{
    Layer* layer = map.findLayer(id);
    if (!layer)
        return layerIsGone();
    change(*layer);
    return {};
}

Status toggleOtherLayers(Map& map, LayerId id)
{
    std::vector<Layer*> others;
    if (!collectOtherLayers(map.layers, id, others))
        return layerIsGone();
    const bool show = std::ranges::none_of(others, &Layer::visible);
    for (Layer* layer : others)
        layer->visible = show;
    return {};
}

} // namespace sightline
