#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

namespace sightline {

/// Something that the user can place again and again.
struct PaletteEntry {
    enum class Kind { Class, Template };

    Kind kind = Kind::Class;
    std::string key{}; ///< The class, or the template's path: what stays the same from one listing to the next.
    std::string title{};
    Color color{};
    Object object{};      ///< What a click places, with the name to count on from. Its gid counts in the map.
    std::size_t uses = 0; ///< In this map.

    bool operator==(const PaletteEntry&) const = default;
};

/// The classes of the project, of the map's objects and of its tiles, by name; then `templates` and those that the map
/// uses. A class is placed in the likeness of its last object in the map, else as its tile, else as a cell's rectangle.
[[nodiscard]] std::vector<PaletteEntry> paletteEntries(const Map& map, const Project& project,
                                                       std::span<const TemplateLink> templates);

} // namespace sightline
