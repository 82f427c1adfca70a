#pragma once

#include "core/model/resolve.h"
#include "core/model/settings.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

// What a `Selector` picks.

/// What `Selector::classes` goes by: the object's class or, as in older games, the name of an object without one.
[[nodiscard]] const std::string& classOrName(const Map& map, const Object& object);
/// Maps from before Tiled had typed properties spell a truth in many ways.
[[nodiscard]] bool isSwitchedOn(const Property& property);

[[nodiscard]] bool listsName(const std::vector<std::string>& names, std::string_view name);
[[nodiscard]] bool listsGid(const std::vector<Gid>& gids, Gid gid);
[[nodiscard]] bool listsTile(const TileIds& tiles, const TileRef& tile);
/// Puts the tile into the list, or takes it out.
void setListed(TileIds& tiles, const std::string& tileset, int id, bool isListed);

/// These go by what the thing itself is, whichever layer or group it is in.
[[nodiscard]] bool picksProperty(const Selector& selector, const Properties& properties);
[[nodiscard]] bool picksTile(const Selector& selector, const Map& map, Gid gid);
[[nodiscard]] bool picksObject(const Selector& selector, const Map& map, const Object& object);
[[nodiscard]] bool picksLayer(const Selector& selector, const Layer& layer);
/// The layers that are picked themselves or through a group.
[[nodiscard]] std::set<LayerId> layersPicked(const Selector& selector, const Map& map);

/// Makes `selector` stop picking the object by its class or its properties.
void stopPicking(Selector& selector, const Map& map, const Object& object);
/// Such as `layer "Walls"` and `3 tiles`.
[[nodiscard]] std::vector<std::string> describeSelector(const Selector& selector);

} // namespace sightline
