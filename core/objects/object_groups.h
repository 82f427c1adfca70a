#pragma once

#include "core/model/map.h"

namespace sightline {

/// Objects of one layer that a list shows as one row: those of one class whose names differ at most in their numbers.
struct ObjectGroup {
    std::string title{};                 ///< The name without its number, else the class. Empty if there is neither.
    std::string key{};                   ///< Tells it from the layer's other groups, also after an edit.
    std::vector<std::uint32_t> places{}; ///< Of its objects in the layer, ascending.
};

/// In the order of their first objects. Most have just one.
[[nodiscard]] std::vector<ObjectGroup> groupsOf(const Map& map, const ObjectLayer& layer);

} // namespace sightline
