#pragma once

#include "sightline/ids.h"

#include <map>
#include <string>
#include <vector>

namespace sightline {

/// Ascending ids by the name of their tileset. Unlike gids, they mean the same in every map.
using TileIds = std::map<std::string, std::vector<int>>;

/// Picks layers, tiles and objects: one that matches any entry is picked.
struct Selector {
    std::vector<std::string> layers{};
    std::vector<Gid> gids{};
    std::vector<std::string> classes{}; ///< Of an object or a tile.
    /// Of the object, the tile or the layer: `name` if it is true, `name=value`, or `name=*` for any value.
    std::vector<std::string> properties{};
    std::vector<std::string> names{}; ///< Of an object. `*` stands for any text.
    TileIds tiles{};

    bool operator==(const Selector&) const = default;
};

} // namespace sightline
