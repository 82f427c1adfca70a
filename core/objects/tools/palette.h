#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

#include <set>

namespace sightline {

struct GameIndex;

/// Something that the user can place again and again.
struct PaletteEntry {
    enum class Kind { Class, Template };

    Kind kind = Kind::Class;
    std::string key{}; ///< The class, or the template's path: what stays the same from one listing to the next.
    std::string title{};
    Object object{};           ///< What a click places, with the name to count on from. Its gid counts in the map.
    std::size_t uses = 0;      ///< In this map.
    bool variesInSize = false; ///< A drag then draws one object, and not a row.
    /// The names of the layers that hold such objects, the fullest first.
    std::vector<std::string> layers{};

    bool isFromOutside = false; ///< Neither the map nor its project has the class.

    bool operator==(const PaletteEntry&) const = default;
};

/// The classes of the project, of the map's objects and of its tiles, by name; then `templates` and those that the map
/// uses. A class is placed as `likenessOf` its objects, else as its tile, else as a cell's rectangle.
[[nodiscard]] std::vector<PaletteEntry> paletteEntries(const Map& map, const Project& project,
                                                       std::span<const TemplateLink> templates,
                                                       const std::set<std::string>& doorProperties = {});

/// The classes of the shapes in all maps of a game, by name.
[[nodiscard]] std::vector<PaletteEntry> paletteEntriesOfGame(const GameIndex& index, const Project& project,
                                                             const std::set<std::string>& doorProperties);
/// For a class that nothing has yet.
[[nodiscard]] PaletteEntry newClassEntry(const Map& map, const std::string& className);

/// Where the entry's next object belongs: `current` if that holds such objects already, else the open layer that holds
/// the most. If none does, the one with the most kinds of object, so that it is not taken for a wall; or `current` if
/// that is empty.
[[nodiscard]] LayerId layerFor(const Map& map, const PaletteEntry& entry, LayerId current);

} // namespace sightline
