#include "core/draw/draw_filter.h"

#include "core/base/text.h"

namespace sightline {
namespace {

bool isNamedIn(const std::vector<std::string>& names, const std::string& name)
{
    return std::ranges::any_of(names, [&](const std::string& other) { return equalIgnoringCase(name, other); });
}

void filterLayers(std::vector<Layer>& layers, const DrawFilter& filter, bool allShown)
{
    for (Layer& layer : layers) {
        const bool shown = allShown || isNamedIn(filter.layers.shown, layer.name);
        layer.visible = (layer.visible || filter.hiddenLayers) && !isNamedIn(filter.layers.hidden, layer.name);
        if (auto* group = layer.as<GroupLayer>()) {
            filterLayers(group->layers, filter, shown);
            continue;
        }
        const bool kindShown = layer.as<TileLayer>()     ? filter.tileLayers
                               : layer.as<ObjectLayer>() ? filter.objectLayers
                                                         : filter.imageLayers;
        layer.visible = layer.visible && shown && kindShown;
    }
}

} // namespace

Map filtered(Map map, const DrawFilter& filter)
{
    filterLayers(map.layers, filter, filter.layers.shown.empty());
    const NameFilter& names = filter.objects;
    if (names.hidden.empty() && names.shown.empty())
        return map;
    ObjectIds leftOut;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (isNamedIn(names.hidden, object.name) || (!names.shown.empty() && !isNamedIn(names.shown, object.name)))
            leftOut.push_back(object.id);
    });
    std::ranges::sort(leftOut);
    map.editObjects(leftOut, [](Object& object) { object.visible = false; });
    return map;
}

} // namespace sightline
