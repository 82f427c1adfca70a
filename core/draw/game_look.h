#pragma once

#include "core/model/selecting.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace sightline {

/// How a game shows a map, where that differs from how an editor does. The map itself stays as it is.
struct GameLook {
    std::set<LayerId> hiddenLayers{};
    Selector hiddenObjects{};
    std::set<ObjectId> gone{};                  ///< What the game has taken away.
    std::map<ObjectId, Point> moved{};          ///< How far the game has carried these from their places.
    std::map<LayerId, double> parallaxAcross{}; ///< By a property. It counts from the left edge of the view.
    double viewWidth = 0;
    std::optional<Color> background{};

    ObjectId replaced = ObjectId::None; ///< The player's own object, which is left out.
    /// Drawn in its place, with no layer's offset: just above `playerLayer`, or among what that holds if it is sorted.
    std::optional<Object> player{};
    LayerId playerLayer = LayerId::None;

    bool operator==(const GameLook&) const = default;

    [[nodiscard]] bool hides(const Map& map, const Object& object) const
    {
        return object.id == replaced || gone.contains(object.id) || picksObject(hiddenObjects, map, object);
    }
};

/// With no player yet. `player` is the map's own object for it, if it has one.
[[nodiscard]] GameLook lookOf(const Map& map, const Settings& settings, ObjectId player);
/// As `drawnLayers` without a camera. The player's layer is among them even if it is hidden, and then not `visible`.
[[nodiscard]] std::vector<PlacedLayer> layersShown(const Map& map, const GameLook& look);

} // namespace sightline
