#include "core/draw/game_look.h"

#include "core/base/color.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace sightline {
namespace {

std::optional<double> numberIn(const Properties& properties, std::string_view name)
{
    const auto found =
        std::ranges::find_if(properties, [&](const Property& each) { return equalIgnoringCase(each.name, name); });
    return found == properties.end() ? std::nullopt : parseNumber(valueText(found->value));
}

/// Before Tiled had a background colour, games kept its three parts in properties.
std::optional<Color> backgroundOf(const Map& map)
{
    const std::array parts{numberIn(map.properties, "red"), numberIn(map.properties, "green"),
                           numberIn(map.properties, "blue")};
    if (map.backgroundColor || std::ranges::count(parts, std::optional<double>()) > 0)
        return map.backgroundColor;
    const auto byte = [](std::optional<double> part) {
        return static_cast<std::uint8_t>(std::clamp(part.value_or(0), 0.0, 255.0));
    };
    return Color{byte(parts[0]), byte(parts[1]), byte(parts[2])};
}

/// Never a group: above one means above its last layer.
LayerId playerLayerOf(const Map& map, const PreviewSettings& preview, const std::set<LayerId>& hidden, ObjectId player)
{
    const std::set<LayerId> named = layersPicked({.layers = {preview.playerLayer.value_or("")}}, map);
    const std::set<LayerId> above = layersPicked(preview.above.value_or(Selector()), map);
    const Layer* own = map.layerOf(player);
    LayerId last = LayerId::None;
    std::array<LayerId, 4> choices{}; // The best first.
    auto& [byName, byObject, underRoofs, amongObjects] = choices;
    bool hasGround = false; // Some games keep their objects under every tile layer, and draw them last.
    for (const PlacedLayer& placed : placedLayers(map)) {
        const Layer& layer = *placed.layer;
        if (layer.as<GroupLayer>())
            continue;
        const bool shows = placed.visible && !hidden.contains(layer.id);
        const auto* objects = layer.as<ObjectLayer>();
        if (named.contains(layer.id))
            byName = layer.id;
        if (&layer == own && hasGround && underRoofs == LayerId::None)
            byObject = layer.id;
        if (above.contains(layer.id) && hasGround && underRoofs == LayerId::None)
            underRoofs = last;
        if (objects && shows && hasGround && !objects->objects.empty() && isTileObject(objects->objects[0]))
            amongObjects = placed.parallax == Point{1, 1} ? layer.id : amongObjects;
        hasGround =
            hasGround ||
            (shows && (!objects || (!objects->objects.empty() && &layer != own && isTileObject(objects->objects[0]))));
        last = layer.id;
    }
    const auto* best = std::ranges::find_if(choices, [](LayerId id) { return id != LayerId::None; });
    return best == choices.end() ? last : *best;
}

} // namespace

GameLook lookOf(const Map& map, const Settings& settings, ObjectId player)
{
    const PreviewSettings& preview = settings.preview;
    GameLook look{.hiddenObjects = preview.hide.value_or(Selector()),
                  .viewWidth = settings.viewSize().width / settings.camera.zoom,
                  .background = backgroundOf(map),
                  .replaced = player};
    look.hiddenLayers = layersPicked(look.hiddenObjects, map);
    look.playerLayer = playerLayerOf(map, preview, look.hiddenLayers, player);
    map.forEachLayer([&](const Layer& layer) {
        if (const auto factor = preview.parallax ? numberIn(layer.properties, *preview.parallax) : std::nullopt)
            look.parallaxAcross[layer.id] = std::clamp(*factor, -100.0, 100.0);
    });
    return look;
}

std::vector<PlacedLayer> layersShown(const Map& map, const GameLook& look)
{
    std::vector<PlacedLayer> layers;
    for (PlacedLayer placed : placedLayers(map)) {
        const LayerId id = placed.layer->id;
        placed.visible = placed.visible && placed.opacity > 0 && !look.hiddenLayers.contains(id);
        if (const auto own = look.parallaxAcross.find(id); own != look.parallaxAcross.end() && placed.parallax.x == 1) {
            placed.parallax.x = own->second;
            placed.offset.x += (map.parallaxOrigin.x - look.viewWidth / 2) * (1 - own->second);
        }
        if (!placed.layer->as<GroupLayer>() && (placed.visible || id == look.playerLayer))
            layers.push_back(placed);
    }
    return layers;
}

} // namespace sightline
