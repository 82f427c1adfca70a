#pragma once

#include "core/base/color.h"
#include "core/model/property.h"

namespace sightline {

struct CustomClass {
    int id = 0;
    std::string name{};
    Color color{160, 160, 164};
    Properties members{}; ///< With their defaults.

    bool operator==(const CustomClass&) const = default;
};

/// The custom types of the nearest `.tiled-project` or `objecttypes.xml`.
struct Project {
    std::filesystem::path file{}; ///< Empty if the map has no project.
    std::vector<CustomClass> classes{};

    bool operator==(const Project&) const = default;
};

} // namespace sightline
