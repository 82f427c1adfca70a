#pragma once

#include "core/base/units.h"

#include <filesystem>
#include <string>
#include <vector>

namespace sightline {

/// One start of the user's own game.
struct GameLaunch {
    std::filesystem::path folder{}; ///< To run in: that of the map's `sightline.json`.
    std::string program{};          ///< A bare name, to be looked up, or an absolute path.
    std::vector<std::string> arguments{};

    bool operator==(const GameLaunch&) const = default;
};

/// Puts the map's absolute path and the position in place of `{map}`, `{x}` and `{y}` in the arguments of `command`, or
/// appends the three if it names none. Each argument stays one, whatever the path holds. `command` is not empty.
[[nodiscard]] GameLaunch gameLaunch(const std::vector<std::string>& command, const std::filesystem::path& mapFile,
                                    Point mapPixel);

} // namespace sightline
