#pragma once

#include "core/model/selecting.h"
#include "sightline/problem.h"

// Which tiles and objects `sightline.json` makes solid.
namespace sightline {

/// Where several selectors pick one thing, the later value here wins.
enum class Surface { None, Solid, OneWay, Ladder };

[[nodiscard]] Selector& selectorFor(SolidSettings& solid, Surface surface);

/// Names each layer that the settings list and the map lacks, unless it is one of `elsewhere`, in folded letter case.
[[nodiscard]] Problems solidWarnings(const Map& map, const SolidSettings& solid,
                                     const std::set<std::string>& elsewhere = {});

/// The surface of each layer that is picked as a whole, itself or through a group.
[[nodiscard]] std::map<LayerId, Surface> layerSurfaces(const Map& map, const SolidSettings& solid);
/// Of a tile in a layer whose own surface is `layer`.
[[nodiscard]] Surface tileSurface(const Map& map, const SolidSettings& solid, Gid gid, Surface layer);
[[nodiscard]] Surface objectSurface(const Map& map, const SolidSettings& solid, const Object& object, Surface layer);

/// Whether the settings make anything solid that the map's layers, objects and tilesets have. It looks at no cell.
[[nodiscard]] bool hasAnySolid(const Map& map, const SolidSettings& solid);
/// Whether the settings list tiles as walkable that make the map's others solid.
[[nodiscard]] bool goesByWalkable(const Map& map, const SolidSettings& solid);

} // namespace sightline
