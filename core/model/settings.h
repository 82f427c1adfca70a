#pragma once

#include "core/base/units.h"

#include <string>

namespace sightline {

/// Which point of the player the camera aims at: the centre of its drawn bounds, or its stored x and y.
enum class Follow { Center, Position };

/// What `sightline.json` says for one map. None of it ever goes into a map.
struct Settings {
    PixelSize view{800, 600};
    std::string playerName = "player";
    Follow follow = Follow::Center;

    bool operator==(const Settings&) const = default;
};

} // namespace sightline
