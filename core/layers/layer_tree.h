#pragma once

#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

// Adding, removing and arranging layers.
namespace sightline {

/// A place among the layers of a group, or of the map if `parent` is none, counted from the bottom.
struct LayerPlace {
    LayerId parent = LayerId::None;
    std::size_t index = 0;
};
[[nodiscard]] std::optional<LayerPlace> placeOfLayer(const Map& map, LayerId id);
/// The layer that takes this one's row in the list if it goes: a neighbour, else its group.
[[nodiscard]] LayerId layerNextTo(const Map& map, LayerId id);

/// Adds an empty layer just above `below`, or on top if that is none. A name that is taken gets a number.
[[nodiscard]] Result<LayerId> addLayer(Map& map, LayerKind kind, const std::string& name,
                                       LayerId below = LayerId::None);
[[nodiscard]] Status removeLayer(Map& map, LayerId id);
/// The copy goes just above. Its layers and objects get new ids, and links among its objects stay among them.
[[nodiscard]] Result<LayerId> duplicateLayer(Map& map, LayerId id, const Project& project = {});

/// `to` counts the layers as they are before the move.
[[nodiscard]] Status moveLayer(Map& map, LayerId id, LayerPlace to);
/// One row up or down in the list of layers, which leads into and out of groups. Nothing at the list's end.
[[nodiscard]] std::optional<LayerPlace> placeBeside(const Map& map, LayerId id, bool up);

/// Puts the layer into a new group, and gives that.
[[nodiscard]] Result<LayerId> groupLayer(Map& map, LayerId id, const std::string& name);
/// Puts a group's layers in its place, each looking as it did.
[[nodiscard]] Status ungroupLayer(Map& map, LayerId id);

/// The layer just below, if both hold tiles or both hold objects; else null.
[[nodiscard]] const Layer* mergeTarget(const Map& map, LayerId id);
/// Lays what the layer holds over that of its `mergeTarget`, where it shows now, and removes it. Gives the target.
[[nodiscard]] Result<LayerId> mergeLayerDown(Map& map, LayerId id);

} // namespace sightline
