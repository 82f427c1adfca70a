#pragma once

#include "core/model/map.h"

namespace sightline {

/// Names in any letter case. Hiding wins; if any name is to be shown, all others are hidden.
struct NameFilter {
    std::vector<std::string> hidden{};
    std::vector<std::string> shown{};
};

/// What to leave out of a picture, as `tmxrasterizer` has it.
struct DrawFilter {
    NameFilter layers{}; ///< A group's name covers its layers.
    NameFilter objects{};
    bool hiddenLayers = false; ///< Draw them too; but never hidden objects.
    bool tileLayers = true;
    bool objectLayers = true;
    bool imageLayers = true;
};

/// The map with just those layers and objects visible that pass the filter.
[[nodiscard]] Map filtered(Map map, const DrawFilter& filter);

} // namespace sightline
