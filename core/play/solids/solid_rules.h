#pragma once

#include "core/model/map.h"
#include "core/model/settings.h"
#include "sightline/problem.h"

// Which tiles and objects `sightline.json` makes solid.
namespace sightline {

/// Where several selectors pick one thing, the later value here wins.
enum class Surface { None, Solid, OneWay, Ladder };

[[nodiscard]] Selector& selectorFor(SolidSettings& solid, Surface surface);

/// What `Selector::classes` goes by: the object's class or, as in older games, the name of an object without one.
[[nodiscard]] const std::string& classOrName(const Map& map, const Object& object);
/// Maps from before Tiled had typed properties spell a truth in many ways.
[[nodiscard]] bool isSwitchedOn(const Property& property);

/// Names each layer that the settings list and the map lacks.
[[nodiscard]] Problems solidWarnings(const Map& map, const SolidSettings& solid);

/// The surface of each layer that is picked as a whole, itself or through a group.
[[nodiscard]] std::map<LayerId, Surface> layerSurfaces(const Map& map, const SolidSettings& solid);
/// Of a tile in a layer whose own surface is `layer`.
[[nodiscard]] Surface tileSurface(const Map& map, const SolidSettings& solid, Gid gid, Surface layer);
[[nodiscard]] Surface objectSurface(const Map& map, const SolidSettings& solid, const Object& object, Surface layer);

/// By what the object or the layer itself is, whichever layer or group it is in.
[[nodiscard]] bool picksObject(const Selector& selector, const Map& map, const Object& object);
[[nodiscard]] bool picksLayer(const Selector& selector, const Layer& layer);

/// Makes `selector` stop picking the object by its class or its properties.
void stopPicking(Selector& selector, const Map& map, const Object& object);

} // namespace sightline
