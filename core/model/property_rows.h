#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

// The custom properties of one or many things as an editor lists them: a level at a time, with where each comes from.
namespace sightline {

/// Each overrides those before it.
enum class PropertySource { Class, Tile, Template, Own };

/// Something that has properties. It points into a map and a project; any pointer may be null.
struct PropertyHolder {
    const Properties* ofClass = nullptr;
    const Properties* ofTile = nullptr;
    const Properties* ofTemplate = nullptr;
    const Properties* own = nullptr;
};

[[nodiscard]] PropertyHolder holderOf(const Map& map, const Object& object, const Project& project);
/// For what inherits from its class alone: a map, a layer, a tileset or a tile.
[[nodiscard]] PropertyHolder holderOf(const Properties& own, std::string_view className, ClassUse use,
                                      const Project& project);

struct PropertyStep {
    std::string name{};
    std::optional<std::size_t> item{}; ///< Instead of a name, in a list.
    PropertyType type = PropertyType::String;
    std::string customType{};
};
/// From a property to one of its members or items, and so on.
using PropertyPath = std::vector<PropertyStep>;

struct PropertyRow {
    PropertyStep step{};
    PropertyValue value{};                         ///< Of the first holder that has it; empty for a class or a list.
    std::size_t itemCount = 0;                     ///< Of a list.
    PropertySource source = PropertySource::Class; ///< The highest among the holders.
    std::optional<PropertySource> beneath{};       ///< What an own value overrides, if anything.
    bool mixed = false;                            ///< The holders differ, or some lack it.
};

/// The rows inside the class value or list at `parent`, or the outermost if it is empty. Properties and members are
/// sorted by name, and have their declared types. File names count from `folder`.
[[nodiscard]] std::vector<PropertyRow> propertyRows(std::span<const PropertyHolder> holders, const PropertyPath& parent,
                                                    const Project& project, const std::filesystem::path& folder);

/// The value in force at `path`, the holder's own or inherited; null if it has none.
[[nodiscard]] const Property* propertyAt(const PropertyHolder& holder, std::span<const PropertyStep> path,
                                         const Project& project);
/// The value that the holder would have at `path` if that were not its own; null if it would have none.
[[nodiscard]] const Property* inheritedAt(const PropertyHolder& holder, std::span<const PropertyStep> path,
                                          const Project& project);

/// For each value of the flags at `path`, how many of the holders have it set.
[[nodiscard]] std::vector<std::size_t> flagCounts(std::span<const PropertyHolder> holders, const PropertyPath& path,
                                                  const CustomEnum& type, const Project& project);

} // namespace sightline
